// The page's own words in each language. Those of a map's sentences come from its vocabularies.

/**
 * The kinds of entry, in the order of the index: one, many, and in Chinese.
 * @type {Record<string, string[]>}
 */
const KINDS = {
  trigger: ["Trigger", "Triggers", "触发器"],
  behavior: ["Behavior", "Behaviors", "行为"],
  phase: ["Phase", "Phases", "阶段"],
  action: ["Action", "Actions", "动作"],
  function: ["Function", "Functions and texts", "函数与文本"],
  event: ["Event", "Events", "事件"],
  variable: ["Variable", "Variables", "变量"],
  constant: ["Constant", "Constants", "常量"],
  timer: ["Timer", "Timers", "计时器"],
  objective: ["Objective", "Objectives", "目标"],
  button: ["Button", "Buttons", "按钮"],
  player: ["Player", "Players", "玩家"],
  unit_type: ["Unit type", "Unit types", "单位类型"],
  tag: ["Tag", "Tags", "标签"],
  type: ["Type", "Types", "类型"],
  unit_field: ["Unit field", "Unit fields", "单位的字段"],
  player_field: ["Player field", "Player fields", "玩家的字段"],
  game_action: ["The game's action", "The game's actions", "游戏的动作"],
  game_order: ["The game's order", "The game's orders", "游戏的指令"],
  game_function: ["The game's function", "The game's functions", "游戏的函数"],
  region: ["Region", "Regions", "区域"],
  path: ["Path", "Paths", "路径"],
  point: ["Point", "Points", "点"],
  unit: ["Unit", "Units", "单位"],
};

const IN_CHINESE = {
  "Triggers": "触发器",
  "Links": "关系",
  "Map": "地图",
  "Timeline": "时间线",
  "Search ( / )": "搜索（/）",
  "Nothing matches.": "没有匹配的内容。",
  "This map declares nothing.": "此地图没有任何声明。",
  "This browser can't show the page.": "此浏览器无法显示本页面。",
  "Graph": "流程图",
  "Phases": "阶段",
  "Not drawn: it is too large, or the page was made with --no-graphs. map-view --dot writes it.":
    "未绘制：图太大，或生成页面时使用了 --no-graphs。可用 map-view --dot 导出。",
  "Used by": "被引用",
  "Nothing names it.": "没有任何引用。",
  "Show {} more": "再显示 {} 项",
  "Show on the map": "在地图上显示",
  "In the game": "在这局游戏中",
  "Never started.": "从未启动。",
  "Starts: {}": "启动次数：{}",
  "Who starts, enables and stops whom": "谁启动、开启和停止谁",
  "No trigger raises, runs or enables another.": "没有触发器引发、运行或开启其他触发器。",
  "yes": "是",
  "no": "否",
  "starts": "启动",
  "enables": "开启",
  "stops": "停止",
  "wakes": "唤醒",
  "Fit": "全图",
  "Zoom in": "放大",
  "Zoom out": "缩小",
  "Placed at random, and not drawn: {}": "位置随机而未绘制的单位：{}",
  "Firings": "触发",
  "Trace": "跟踪",
  "Variables": "变量",
  "Filter": "筛选",
  "Play or pause (space)": "播放或暂停（空格）",
  "Previous firing (,)": "上一次触发（,）",
  "Next firing (.)": "下一次触发（.）",
  "Speed": "速度",
  "What caused it": "起因",
  "What followed": "后续",
  "Close": "关闭",
  "Life": "生命值",
  "Orders": "指令",
  "Idle": "空闲",
  "Not in the game now": "当前不在游戏中",
  "Hidden": "已隐藏",
  "Paused": "已暂停",
  "Its lines": "相关记录",
  "Follow": "跟随",
  "Copy link": "复制链接",
  "Copied": "已复制",
  "The link is in the address bar.": "链接就在地址栏中。",
  "Properties": "属性",
  "in {}s": "{} 秒后",
  "Not in the game until {}.": "到 {} 才出现。",
  "Gone since {}. This is how it was last seen.": "已在 {} 消失。以下是它最后的状态。",
  "Find a unit or player": "查找单位或玩家",
  "No unit or player is called “{}”.": "没有名为“{}”的单位或玩家。",
  "The map. Arrows move it, + and − zoom, and Enter picks a unit.": "地图。方向键移动，+ 和 − 缩放，回车选中单位。",
  "Skip to the content": "跳到正文",
  "Not found": "未找到",
  "This map has nothing at “{}”. It may have been renamed or removed.": "此地图中没有“{}”。它可能已被改名或删除。",
  "Similar names": "相似的名称",
  "Shape": "形状",
  "Show in the game": "在游戏中查看",
  "Go there": "跳到此刻",
  "Details": "详情",
  "{}×": "{} 次",
  "Starts since the save at {}: {}": "自 {} 的存档以来的启动次数：{}",
  "Didn't start after the save at {}. It may have before.": "在 {} 的存档之后没有启动。此前可能启动过。",
  "Hadn't started by {}, where the page ends.": "到本页结束的 {} 为止尚未启动。",
  "What kept it from starting": "未能启动的原因",
  "Some of those times": "其中的一部分",
  "Each time": "逐次记录",
  "Events that didn't reach it were looked at only until {}. map-view --keep looks at all.":
    "未到达它的事件只检查到 {}。map-view --keep 会全部检查。",
  "Why not": "为何未触发",
  "Click a line to see what caused it.": "点击一条记录，查看它的起因。",
  "There were no near misses.": "没有差一点触发的情况。",
  "Of many like near misses, only some are listed. map-view --keep lists all.":
    "大量相同的未触发记录只列出一部分。map-view --keep 会全部列出。",
  "Nothing happened.": "什么也没有发生。",
  "No line matches “{}”.": "没有与“{}”匹配的记录。",
  "Trace has {}.": "“跟踪”中有 {} 条。",
  "No variable matches “{}”.": "没有与“{}”匹配的变量。",
  "This map has no variables.": "此地图没有变量。",
  "The trace was too long, and ends at {}.": "跟踪过长，只记录到 {}。",
  "{} lines of what happened to {} are left out. map-view --keep keeps them.":
    "有 {} 条关于 {} 的记录被省略。map-view --keep 可以保留它们。",
  "All that happened to {} is here, but maybe not all that its triggers did.": "{} 的遭遇都在这里，但它的触发器的记录可能不全。",
  "{} lines of the busiest triggers and units are left out. map-view --keep keeps them.":
    "最繁忙的触发器和单位有 {} 条记录被省略。map-view --keep 可以保留它们。",
};

/**
 * @param {keyof typeof IN_CHINESE} english
 * @param {...(number|string)} values that take the places of its {}s
 */
function say(english, ...values) {
  return (language === CHINESE ? IN_CHINESE[english] : english)
    .replace(/\{\}/g, () => (values.shift() ?? "").toLocaleString("en"));
}

/**
 * For a word that comes from the data or the HTML.
 * @param {string} english
 */
function sayWord(english) {
  return say(/** @type {keyof typeof IN_CHINESE} */ (english));
}

/**
 * @param {string} kind
 * @param {boolean} [many]
 */
function kindName(kind, many = false) {
  return KINDS[kind][language === CHINESE ? 2 : Number(many)];
}
