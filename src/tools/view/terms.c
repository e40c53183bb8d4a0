/* Lists the Chinese for the language's own words. */
#include "tools/view/terms.h"

#include <glib.h>

/* clang-format off */
static const char *const terms[][2] = {
    /* The fields of units and players. */
    {"type", "类型"}, {"position", "位置"}, {"alive", "存活"}, {"owner", "所属玩家"}, {"life", "生命"},
    {"max_life", "生命上限"}, {"speed", "速度"}, {"damage", "伤害"}, {"range", "范围"}, {"cooldown", "攻击间隔"},
    {"min_life", "生命下限"}, {"hidden", "隐藏"}, {"paused", "暂停"}, {"dormant", "休眠"},
    {"life_percent", "生命百分比"}, {"team", "队伍"}, {"neutral", "中立"}, {"language", "语言"}, {"present", "在场"},
    {"defeated", "已失败"}, {"tags", "标签"},
    /* Options. */
    {"done", "完成"}, {"failed", "失败"}, {"cancelled", "取消"}, {"replace", "替换"}, {"append", "追加"},
    {"insert", "插入"}, {"starts", "启动"}, {"ends", "结束"}, {"walked", "走出"}, {"teleported", "传送"},
    {"died", "死亡"}, {"removed", "移除"}, {"enemy", "敌方"}, {"ally", "友方"}, {"unknown", "未添加"},
    {"active", "进行中"}, {"completed", "已完成"}, {"monday", "星期一"}, {"tuesday", "星期二"},
    {"wednesday", "星期三"}, {"thursday", "星期四"}, {"friday", "星期五"}, {"saturday", "星期六"},
    {"sunday", "星期日"}, {"move", "移动"}, {"move_along", "沿路径移动"}, {"hold", "待命"}, {"attack", "攻击"},
    {"attack_move", "攻击移动"}, {"follow", "跟随"}, {"patrol", "巡逻"},
    /* Types. */
    {"bool", "布尔值"}, {"int", "整数"}, {"real", "实数"}, {"duration", "时长"}, {"text", "文本"}, {"point", "点"},
    {"region", "区域"}, {"unit", "单位"}, {"path", "路径"}, {"unit_type", "单位类型"}, {"tag", "标签"},
    {"player", "玩家"}, {"trigger", "触发器"}, {"timer", "计时器"}, {"behavior", "行为"}, {"phase", "阶段"},
    {"objective", "目标"}, {"button", "按钮"}, {"group", "单位组"}, {"players", "玩家组"}, {"ability", "技能"},
    {"outcome", "结果"}, {"order_kind", "指令种类"}, {"order_mode", "指令方式"}, {"lifetime", "持续范围"},
    {"trigger_moment", "触发器时刻"}, {"leave_cause", "离开原因"}, {"stance", "关系"},
    {"objective_status", "目标状态"}, {"weekday", "星期"},
    /* Parameters. */
    {"action", "动作"}, {"amount", "数量"}, {"angle", "角度"}, {"at", "位置"}, {"by", "增量"}, {"cause", "原因"},
    {"center", "中心"}, {"check", "检查条件"}, {"corner", "角"}, {"count", "数量"}, {"days", "日期"},
    {"delay", "延迟"}, {"distance", "距离"}, {"field", "字段"}, {"first", "首次"}, {"for", "持续"}, {"from", "起点"},
    {"height", "高度"}, {"into", "存入"}, {"lasts", "持续范围"}, {"mode", "方式"}, {"name", "名称"}, {"near", "附近"},
    {"new", "新值"}, {"old", "旧值"}, {"order", "指令"}, {"other", "另一方"}, {"per", "每个"}, {"percent", "百分比"},
    {"period", "周期"}, {"poll", "轮询间隔"}, {"priority", "优先级"}, {"property", "属性"}, {"radius", "半径"},
    {"repeat", "重复"}, {"source", "来源"}, {"target", "目标"}, {"that", "条件"}, {"timeout", "超时"},
    {"times", "倍数"}, {"to", "终点"}, {"total", "总数"}, {"until", "直到"}, {"value", "值"}, {"variable", "变量"},
    {"wait", "等待"}, {"weight", "权重"}, {"while", "条件"}, {"width", "宽度"}, {"winner", "获胜者"},
    {"few", "少量"}, {"index", "下标"}, {"many", "大量"}, {"one", "单数"}, {"step", "步长"}, {"two", "双数"}, {"zero", "零"},
    /* The words of expressions and values. */
    {"event", "事件"}, {"it", "它"}, {"self", "自身"}, {"true", "真"}, {"false", "假"}, {"none", "无"},
    {"(removed)", "（已移除）"},
};
/* clang-format on */

const char *tm_chinese_term(const char *word) {
    for (size_t i = 0; i < G_N_ELEMENTS(terms); i++)
        if (terms[i][0][0] == word[0] && g_str_equal(terms[i][0], word))
            return terms[i][1];
    return word;
}
