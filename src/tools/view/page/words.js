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
  "Click a firing to see what caused it.": "点击一次触发，查看它的起因。",
  "The busiest triggers' later lines are left out; the trace had {}.": "最繁忙的触发器靠后的记录已省略；跟踪共 {} 行。",
  "Close": "关闭",
  "Life": "生命值",
  "Orders": "指令",
  "Idle": "空闲",
  "Not in the game now": "当前不在游戏中",
  "Hidden": "已隐藏",
  "Paused": "已暂停",
  "Its firings": "相关触发",
};

/**
 * @param {keyof typeof IN_CHINESE} english
 * @param {number} [count] takes the place of {}
 */
function say(english, count = 0) {
  return (language === CHINESE ? IN_CHINESE[english] : english).replace("{}", () => count.toLocaleString("en"));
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
