<?xml version="1.0" encoding="UTF-8"?>
<!-- The built-in vocabulary: the one list of the engine's events, actions, orders, functions and fields.

     It may use what a game's vocabulary can't:
       family=""          the heading that it stands under in the reference
       structural="true"  the loader has code of its own for it, and no vocabulary may redefine it
       native=""          its name in C, where overloads share a name
       reads=""           what a function reads beside its arguments: world, crowd (which is costly to watch),
                          unwatched or random
       from_host="true"   a host may raise this event
       <setting>          an event's attribute that isn't a parameter
       optional="true"    a parameter that may be left out, though it has no default
       read_only="true"   a field that can't be set
     and these types: T (any one type), T[] (any list, group, set, table or path), number (int, real or duration),
     place (something that can be set), name (a bare name), call (a name with arguments), type (the name of a type),
     words (plain text).

     order_kind gets one option for each order, the game's too.

     Everything has its <doc> in English and Chinese, and each entry its <sentence>. A part of a sentence in [brackets]
     is left out when its {hole} has no argument as written. After an edit, run `make generate`. -->
<vocabulary format="1" name="builtin">

  <preset name="outcome">
    <doc lang="en">How an order ended.</doc>
    <doc lang="zh">指令结束的方式。</doc>
    <option name="done">
      <doc lang="en">It was carried out, or its target went meanwhile.</doc>
      <doc lang="zh">已完成，或目标在执行中途消失。</doc>
    </option>
    <option name="failed">
      <doc lang="en">It couldn't be carried out. The rest of its block is dropped.</doc>
      <doc lang="zh">无法完成。同一指令块中剩余的指令被丢弃。</doc>
    </option>
    <option name="cancelled">
      <doc lang="en">Other orders replaced it, or its unit went.</doc>
      <doc lang="zh">被其他指令取代，或单位已消失。</doc>
    </option>
  </preset>
  <preset name="order_kind">
    <doc lang="en">Which order it is. There is one option for each order, the game's too.</doc>
    <doc lang="zh">指令的种类。每种指令（包括游戏自己的）各有一个选项。</doc>
  </preset>
  <preset name="order_mode">
    <doc lang="en">Where a block of orders goes in a unit's queue.</doc>
    <doc lang="zh">指令块在单位队列中的位置。</doc>
    <option name="replace">
      <doc lang="en">Cancels the queue first.</doc>
      <doc lang="zh">先取消整个队列。</doc>
    </option>
    <option name="append">
      <doc lang="en">Goes after everything in the queue.</doc>
      <doc lang="zh">排在队列末尾。</doc>
    </option>
    <option name="insert">
      <doc lang="en">Starts now; the interrupted order goes on afterwards.</doc>
      <doc lang="zh">立即开始，之后被打断的指令继续执行。</doc>
    </option>
  </preset>
  <preset name="lifetime">
    <doc lang="en">How long something that a behavior gives lasts, at most.</doc>
    <doc lang="zh">行为给出的效果最多持续多久。</doc>
    <option name="phase">
      <doc lang="en">Until its giver's next `&lt;go>`, or the end of that behavior.</doc>
      <doc lang="zh">直到给出者下一次 `&lt;go>`，或该行为结束。</doc>
    </option>
    <option name="behavior">
      <doc lang="en">Until its giver's behavior is reset or detached, or its giver is gone.</doc>
      <doc lang="zh">直到给出者的行为被重置或移除，或给出者消失。</doc>
    </option>
  </preset>
  <preset name="trigger_moment">
    <doc lang="en">A moment in a trigger's run.</doc>
    <doc lang="zh">触发器运行中的时刻。</doc>
    <option name="starts">
      <doc lang="en">Its next start.</doc>
      <doc lang="zh">下一次启动。</doc>
    </option>
    <option name="ends">
      <doc lang="en">Its next end, of any kind.</doc>
      <doc lang="zh">下一次结束，不论原因。</doc>
    </option>
  </preset>
  <preset name="leave_cause">
    <doc lang="en">Why a unit left a region.</doc>
    <doc lang="zh">单位离开区域的原因。</doc>
    <option name="walked">
      <doc lang="en">It walked out.</doc>
      <doc lang="zh">走了出去。</doc>
    </option>
    <option name="teleported">
      <doc lang="en">It was teleported out.</doc>
      <doc lang="zh">被传送出去。</doc>
    </option>
    <option name="died">
      <doc lang="en">It died inside.</doc>
      <doc lang="zh">在区域内死亡。</doc>
    </option>
    <option name="removed">
      <doc lang="en">It was removed from the game.</doc>
      <doc lang="zh">被移出游戏。</doc>
    </option>
    <option name="hidden">
      <doc lang="en">It was hidden.</doc>
      <doc lang="zh">被隐藏。</doc>
    </option>
  </preset>
  <preset name="stance">
    <doc lang="en">How two players stand to each other.</doc>
    <doc lang="zh">两个玩家之间的关系。</doc>
    <option name="enemy">
      <doc lang="en">They are enemies.</doc>
      <doc lang="zh">敌对。</doc>
    </option>
    <option name="neutral">
      <doc lang="en">They are neither enemies nor allies.</doc>
      <doc lang="zh">既不敌对也不结盟。</doc>
    </option>
    <option name="ally">
      <doc lang="en">They are allies.</doc>
      <doc lang="zh">结盟。</doc>
    </option>
  </preset>
  <preset name="objective_status">
    <doc lang="en">How far an objective has got.</doc>
    <doc lang="zh">任务目标的状态。</doc>
    <option name="unknown">
      <doc lang="en">It hasn't been added.</doc>
      <doc lang="zh">尚未添加。</doc>
    </option>
    <option name="active">
      <doc lang="en">It has been added, and is still open.</doc>
      <doc lang="zh">已添加，正在进行。</doc>
    </option>
    <option name="completed">
      <doc lang="en">It has been completed.</doc>
      <doc lang="zh">已完成。</doc>
    </option>
    <option name="failed">
      <doc lang="en">It has been failed.</doc>
      <doc lang="zh">已失败。</doc>
    </option>
  </preset>
  <preset name="weekday">
    <doc lang="en">A day of the week.</doc>
    <doc lang="zh">一周中的一天。</doc>
    <option name="monday">
      <doc lang="en">Monday.</doc>
      <doc lang="zh">星期一。</doc>
    </option>
    <option name="tuesday">
      <doc lang="en">Tuesday.</doc>
      <doc lang="zh">星期二。</doc>
    </option>
    <option name="wednesday">
      <doc lang="en">Wednesday.</doc>
      <doc lang="zh">星期三。</doc>
    </option>
    <option name="thursday">
      <doc lang="en">Thursday.</doc>
      <doc lang="zh">星期四。</doc>
    </option>
    <option name="friday">
      <doc lang="en">Friday.</doc>
      <doc lang="zh">星期五。</doc>
    </option>
    <option name="saturday">
      <doc lang="en">Saturday.</doc>
      <doc lang="zh">星期六。</doc>
    </option>
    <option name="sunday">
      <doc lang="en">Sunday.</doc>
      <doc lang="zh">星期日。</doc>
    </option>
  </preset>
  <id_type name="ability">
    <doc lang="en">One of the game's abilities, by its number.</doc>
    <doc lang="zh">游戏中的一个技能，用编号表示。</doc>
  </id_type>

  <property name="type" of="unit" type="unit_type">
    <doc lang="en">Its unit type. Setting it changes its tags too, but neither its other fields nor its behaviors.</doc>
    <doc lang="zh">单位类型。修改它会同时改变标签，但不改变其他字段和行为。</doc>
  </property>
  <property name="position" of="unit" type="point" read_only="true">
    <doc lang="en">Where it stands.</doc>
    <doc lang="zh">所在位置。</doc>
  </property>
  <property name="alive" of="unit" type="bool" read_only="true">
    <doc lang="en">False once it has died or been removed, and for `none`.</doc>
    <doc lang="zh">死亡或被移除后为 false；对 `none` 也为 false。</doc>
  </property>
  <property name="owner" of="unit" type="player">
    <doc lang="en">The player that owns it.</doc>
    <doc lang="zh">所属玩家。</doc>
  </property>
  <property name="life" of="unit" type="real">
    <doc lang="en">Its life, kept within 0 and `max_life`. A map that brings it to 0 kills the unit.</doc>
    <doc lang="zh">生命，保持在 0 和 `max_life` 之间。地图把它降到 0 时单位死亡。</doc>
  </property>
  <property name="max_life" of="unit" type="real" value="100">
    <doc lang="en">The most life that it can have.</doc>
    <doc lang="zh">生命上限。</doc>
  </property>
  <property name="speed" of="unit" type="real" value="1">
    <doc lang="en">How far it walks in a second.</doc>
    <doc lang="zh">每秒移动的距离。</doc>
  </property>
  <property name="damage" of="unit" type="real" value="0">
    <doc lang="en">The damage of one strike.</doc>
    <doc lang="zh">每次攻击的伤害。</doc>
  </property>
  <property name="range" of="unit" type="real" value="1">
    <doc lang="en">How far it can strike.</doc>
    <doc lang="zh">攻击距离。</doc>
  </property>
  <property name="cooldown" of="unit" type="duration" value="1s">
    <doc lang="en">The time between strikes.</doc>
    <doc lang="zh">两次攻击的间隔。</doc>
  </property>
  <property name="min_life" of="unit" type="real" value="0">
    <doc lang="en">Damage takes its life no lower than this. Killing it and setting its life ignore it.</doc>
    <doc lang="zh">伤害不会使生命低于此值。杀死单位和直接设置生命不受此限。</doc>
  </property>
  <property name="hidden" of="unit" type="bool">
    <doc lang="en">A hidden unit is in no region and near nothing, and searches by place don't find it.</doc>
    <doc lang="zh">隐藏的单位不在任何区域内，也不靠近任何单位，按位置查找时找不到它。</doc>
  </property>
  <property name="paused" of="unit" type="bool">
    <doc lang="en">While it is paused, its current order is interrupted and no other starts.</doc>
    <doc lang="zh">暂停期间，当前指令被打断，也不会开始其他指令。</doc>
  </property>
  <property name="dormant" of="unit" type="bool">
    <doc lang="en">While it is dormant, its behaviors' clocks stand still: `after`, `every`, polls, timers, waits and
      timeouts. They still hear events.</doc>
    <doc lang="zh">休眠期间，它的行为的时钟全部停止：`after`、`every`、轮询、计时器、等待和超时。行为仍会收到事件。</doc>
  </property>
  <property name="life_percent" of="unit" type="real">
    <doc lang="en">Its life as a share of `max_life`, from 0 to 100. Setting it sets `life`.</doc>
    <doc lang="zh">生命占 `max_life` 的百分比，从 0 到 100。设置它即设置 `life`。</doc>
  </property>

  <property name="team" of="player" type="int" value="-1">
    <doc lang="en">Its team's number; a negative one is no team.</doc>
    <doc lang="zh">所属队伍的编号，负数表示没有队伍。</doc>
  </property>
  <property name="neutral" of="player" type="bool">
    <doc lang="en">Whether it is nobody's enemy.</doc>
    <doc lang="zh">是否中立，即不与任何人为敌。</doc>
  </property>
  <property name="language" of="player" type="text">
    <doc lang="en">The language in which it is shown a `&lt;text>`.</doc>
    <doc lang="zh">向该玩家显示 `&lt;text>` 时使用的语言。</doc>
  </property>
  <property name="present" of="player" type="bool" value="true" read_only="true">
    <doc lang="en">Whether it is in the game now. Declared players start present.</doc>
    <doc lang="zh">当前是否在游戏中。地图声明的玩家开局即在场。</doc>
  </property>
  <property name="defeated" of="player" type="bool" read_only="true">
    <doc lang="en">Whether `&lt;defeat>` has put it out of this game.</doc>
    <doc lang="zh">是否已被 `&lt;defeat>` 判为失败。</doc>
  </property>

  <event name="map_starts" family="Events">
    <sentence lang="en">The map starts</sentence>
    <sentence lang="zh">地图开始</sentence>
    <doc lang="en">Raised once, at time 0, after the variables have their values and the placed behaviors have
      started.</doc>
    <doc lang="zh">在时间 0 引发一次，此时变量已有初始值，预置的行为已经启动。</doc>
  </event>
  <event name="after" family="Events">
    <sentence lang="en">{delay} has passed</sentence>
    <sentence lang="zh">经过 {delay}</sentence>
    <doc lang="en">Happens once, counted from when the trigger was enabled.</doc>
    <doc lang="zh">从触发器启用时开始计时，只发生一次。</doc>
    <setting name="delay" type="duration">
      <doc lang="en">How long it takes; at least 1 ms.</doc>
      <doc lang="zh">延迟，至少 1 毫秒。</doc>
    </setting>
  </event>
  <event name="every" family="Events">
    <sentence lang="en">Every {period}[, first after {first}][, while {while}][, also tested every {poll}]</sentence>
    <sentence lang="zh">每隔 {period}[，首次在 {first} 之后][，仅当 {while}][，另外每隔 {poll} 检查一次]</sentence>
    <doc lang="en">Happens again and again, counted from when the trigger was enabled, and never drifts.</doc>
    <doc lang="zh">从触发器启用时开始计时，反复发生，不会累积误差。</doc>
    <setting name="period" type="duration">
      <doc lang="en">The time between two. It is worked out anew each time, so it may be random.</doc>
      <doc lang="zh">间隔。每次重新求值，因此可以是随机的。</doc>
    </setting>
    <setting name="first" type="duration" optional="true">
      <doc lang="en">The time to the first; without it, the period.</doc>
      <doc lang="zh">到第一次的时间，省略时等于间隔。</doc>
    </setting>
    <setting name="while" type="bool" optional="true">
      <doc lang="en">A round that falls due is held until this is true. The next period counts from then.</doc>
      <doc lang="zh">到期的一轮会被保留，直到此条件为真才发生；下一个间隔从那时算起。</doc>
    </setting>
    <setting name="poll" type="duration" optional="true">
      <doc lang="en">Also tests `while` this often, for as long as a round is held. It is needed for what can't be
        watched.</doc>
      <doc lang="zh">一轮被保留期间，另外按此间隔检查 `while`。读取无法监视的内容时必须给出。</doc>
    </setting>
  </event>
  <event name="timer_expires" family="Events">
    <sentence lang="en">{timer} expires</sentence>
    <sentence lang="zh">{timer} 到期</sentence>
    <doc lang="en">A timer ran out. One that repeats is running again by then.</doc>
    <doc lang="zh">计时器到期。重复的计时器此时已重新开始计时。</doc>
    <param name="timer" type="timer">
      <doc lang="en">The timer.</doc>
      <doc lang="zh">到期的计时器。</doc>
    </param>
  </event>
  <event name="becomes_true" family="Events">
    <sentence lang="en">{that} becomes true[, also tested every {poll}][, and again every {repeat} while it is]</sentence>
    <sentence lang="zh">{that} 变为真[，另外每隔 {poll} 检查一次][，保持为真时每隔 {repeat} 再次触发]</sentence>
    <doc lang="en">A watch: it fires when its test is true for the first time, or again after a false. It is tested when
      something that it read has changed and the cascade's queue is empty.</doc>
    <doc lang="zh">一个监视：表达式首次为真，或由假再次变真时触发。只有它读过的内容发生变化、且当前连锁的队列已空时才重新检查。</doc>
    <setting name="that" type="bool">
      <doc lang="en">The test.</doc>
      <doc lang="zh">要检查的表达式。</doc>
    </setting>
    <setting name="poll" type="duration" optional="true">
      <doc lang="en">Also tests this often. It is needed for what can't be watched, such as `now` or a random
        number.</doc>
      <doc lang="zh">另外按此间隔检查。表达式读取无法监视的内容（如 `now` 或随机数）时必须给出。</doc>
    </setting>
    <setting name="repeat" type="duration" optional="true">
      <doc lang="en">It fires again for as long as the test holds, but never sooner than this after the last time. It is
        worked out anew each time.</doc>
      <doc lang="zh">只要条件保持为真就再次触发，但距上一次至少间隔这么久。每次重新求值。</doc>
    </setting>
  </event>
  <event name="value_changes" family="Events">
    <sentence lang="en">{of} changes[ from {old}][ to {new}][, also tested every {poll}]</sentence>
    <sentence lang="zh">{of} [从 {old} ]发生变化[，变为 {new}][，另外每隔 {poll} 检查一次]</sentence>
    <doc lang="en">A watch on an expression's value. It takes its first value when it is armed. A change undone before
      the cascade's queue is empty isn't seen.</doc>
    <doc lang="zh">监视一个表达式的值，启用时记下初始值。在连锁的队列清空之前就被撤销的变化不会被察觉。</doc>
    <param name="old" type="T">
      <doc lang="en">The value before.</doc>
      <doc lang="zh">变化前的值。</doc>
    </param>
    <param name="new" type="T">
      <doc lang="en">The value now.</doc>
      <doc lang="zh">变化后的值。</doc>
    </param>
    <setting name="of" type="T">
      <doc lang="en">The expression to watch.</doc>
      <doc lang="zh">要监视的表达式。</doc>
    </setting>
    <setting name="poll" type="duration" optional="true">
      <doc lang="en">Also tests this often. It is needed for what can't be watched, such as `now` or a random
        number.</doc>
      <doc lang="zh">另外按此间隔检查。表达式读取无法监视的内容（如 `now` 或随机数）时必须给出。</doc>
    </setting>
  </event>
  <event name="unit_created" family="Events">
    <sentence lang="en">{unit} is created</sentence>
    <sentence lang="zh">{unit} 被创建</sentence>
    <doc lang="en">The map or the game made a unit. Placed and revived units don't raise it.</doc>
    <doc lang="zh">地图或游戏创建了一个单位。预置的单位和复活的单位不引发此事件。</doc>
    <param name="unit" type="unit">
      <doc lang="en">The new unit.</doc>
      <doc lang="zh">新单位。</doc>
    </param>
  </event>
  <event name="unit_idle" family="Events">
    <sentence lang="en">{unit} becomes idle</sentence>
    <sentence lang="zh">{unit} 变为空闲</sentence>
    <doc lang="en">A unit's order ended, and no other is left in its queue.</doc>
    <doc lang="zh">单位的指令结束，队列中没有其他指令。</doc>
    <param name="unit" type="unit">
      <doc lang="en">The idle unit.</doc>
      <doc lang="zh">空闲的单位。</doc>
    </param>
  </event>
  <event name="unit_attacked" from_host="true" family="Events">
    <sentence lang="en">{unit} is attacked[ by {source}]</sentence>
    <sentence lang="zh">{unit} 受到[ {source} 的]攻击</sentence>
    <doc lang="en">The game reports an attack. Any damage is an event of its own.</doc>
    <doc lang="zh">游戏报告了一次攻击。造成的伤害是另一个事件。</doc>
    <param name="unit" type="unit">
      <doc lang="en">The unit that is attacked.</doc>
      <doc lang="zh">被攻击的单位。</doc>
    </param>
    <param name="source" type="unit" value="none">
      <doc lang="en">The attacker, or `none`.</doc>
      <doc lang="zh">攻击者，或 `none`。</doc>
    </param>
  </event>
  <event name="unit_damaged" family="Events">
    <sentence lang="en">{unit} takes[ {amount}] damage[ from {source}]</sentence>
    <sentence lang="zh">{unit} 受到[来自 {source} 的][ {amount} 点]伤害</sentence>
    <doc lang="en">A unit was damaged. Its life has been lowered by then.</doc>
    <doc lang="zh">单位受到了伤害，此时生命已经扣除。</doc>
    <param name="unit" type="unit">
      <doc lang="en">The damaged unit.</doc>
      <doc lang="zh">受伤的单位。</doc>
    </param>
    <param name="source" type="unit">
      <doc lang="en">The unit that did it, or `none`.</doc>
      <doc lang="zh">伤害来源，或 `none`。</doc>
    </param>
    <param name="amount" type="real">
      <doc lang="en">How much damage.</doc>
      <doc lang="zh">伤害量。</doc>
    </param>
  </event>
  <event name="unit_dies" family="Events">
    <sentence lang="en">{unit} dies[, killed by {source}]</sentence>
    <sentence lang="zh">{unit} 死亡[，击杀者为 {source}]</sentence>
    <doc lang="en">Raised once for each death. The unit is gone already, but its last values can be read.</doc>
    <doc lang="zh">每次死亡引发一次。单位此时已消失，但仍可读取它最后的值。</doc>
    <param name="unit" type="unit">
      <doc lang="en">The dead unit.</doc>
      <doc lang="zh">死亡的单位。</doc>
    </param>
    <param name="source" type="unit">
      <doc lang="en">The killer, or `none`.</doc>
      <doc lang="zh">击杀者，或 `none`。</doc>
    </param>
  </event>
  <event name="unit_enters" family="Events">
    <sentence lang="en">{unit} enters {region}</sentence>
    <sentence lang="zh">{unit} 进入 {region}</sentence>
    <doc lang="en">A unit walked in, or was created, revived, teleported or shown inside. Placed units don't enter where
      they start.</doc>
    <doc lang="zh">单位走进区域，或在区域内被创建、复活、传送或显示。预置的单位不会在起始位置引发此事件。</doc>
    <param name="unit" type="unit">
      <doc lang="en">The unit that enters.</doc>
      <doc lang="zh">进入的单位。</doc>
    </param>
    <param name="region" type="region">
      <doc lang="en">The region.</doc>
      <doc lang="zh">区域。</doc>
    </param>
  </event>
  <event name="unit_leaves" family="Events">
    <sentence lang="en">{unit} leaves {region}[ (cause: {cause})]</sentence>
    <sentence lang="zh">{unit} 离开 {region}[（原因：{cause}）]</sentence>
    <doc lang="en">A unit that was inside no longer is. For one unit and region, entering and leaving alternate.</doc>
    <doc lang="zh">原本在区域内的单位不再位于其中。对同一单位和区域，进入与离开交替发生。</doc>
    <param name="unit" type="unit">
      <doc lang="en">The unit that leaves.</doc>
      <doc lang="zh">离开的单位。</doc>
    </param>
    <param name="region" type="region">
      <doc lang="en">The region.</doc>
      <doc lang="zh">区域。</doc>
    </param>
    <param name="cause" type="leave_cause">
      <doc lang="en">Why it left.</doc>
      <doc lang="zh">离开的原因。</doc>
    </param>
  </event>
  <event name="unit_approaches" family="Events">
    <sentence lang="en">{unit} comes within {range} of {near}</sentence>
    <sentence lang="zh">{unit} 进入 {near} 周围 {range} 的范围</sentence>
    <doc lang="en">Two units came within range of each other, judged at the end of a move. It fires too for those
      already in range when it is armed.</doc>
    <doc lang="zh">两个单位彼此进入范围，以每次移动的终点为准。启用时已在范围内的单位也会引发。</doc>
    <param name="unit" type="unit">
      <doc lang="en">The unit that is now in range.</doc>
      <doc lang="zh">进入范围的单位。</doc>
    </param>
    <param name="near" type="unit">
      <doc lang="en">The other unit. It must be filtered; in a unit's behavior it is `self` if left out.</doc>
      <doc lang="zh">另一个单位，必须筛选；在单位的行为中省略时为 `self`。</doc>
    </param>
    <setting name="range" type="real">
      <doc lang="en">The distance.</doc>
      <doc lang="zh">距离。</doc>
    </setting>
  </event>
  <event name="unit_departs" family="Events">
    <sentence lang="en">{unit} gets further than {range} from {near}</sentence>
    <sentence lang="zh">{unit} 离开 {near} 周围 {range} 的范围</sentence>
    <doc lang="en">Two units that were within range no longer are, or one has gone or been hidden.</doc>
    <doc lang="zh">原本在范围内的两个单位不再在范围内，或其中之一消失或被隐藏。</doc>
    <param name="unit" type="unit">
      <doc lang="en">The unit that is now out of range.</doc>
      <doc lang="zh">离开范围的单位。</doc>
    </param>
    <param name="near" type="unit">
      <doc lang="en">The other unit. It must be filtered; in a unit's behavior it is `self` if left out.</doc>
      <doc lang="zh">另一个单位，必须筛选；在单位的行为中省略时为 `self`。</doc>
    </param>
    <setting name="range" type="real">
      <doc lang="en">The distance.</doc>
      <doc lang="zh">距离。</doc>
    </setting>
  </event>
  <event name="order_starts" family="Events">
    <sentence lang="en">{unit} starts {order}</sentence>
    <sentence lang="zh">{unit} 开始执行 {order}</sentence>
    <doc lang="en">Raised once for each order that starts, and not again when it goes on after an interruption.</doc>
    <doc lang="zh">每条指令开始时引发一次；被打断后继续执行时不再引发。</doc>
    <param name="unit" type="unit">
      <doc lang="en">The unit that has the order.</doc>
      <doc lang="zh">执行指令的单位。</doc>
    </param>
    <param name="order" type="order_kind">
      <doc lang="en">Its kind, such as `move`.</doc>
      <doc lang="zh">指令的种类，例如 `move`。</doc>
    </param>
  </event>
  <event name="order_ends" family="Events">
    <sentence lang="en">{unit} ends {order}[ with outcome {outcome}]</sentence>
    <sentence lang="zh">{unit} 结束 {order}[，结果为 {outcome}]</sentence>
    <doc lang="en">Raised once for each order that started. After one that is done or failed, the next has started by
      then.</doc>
    <doc lang="zh">每条已开始的指令结束时引发一次。若是完成或失败，此时下一条指令已经开始。</doc>
    <param name="unit" type="unit">
      <doc lang="en">The unit that had the order.</doc>
      <doc lang="zh">执行指令的单位。</doc>
    </param>
    <param name="order" type="order_kind">
      <doc lang="en">Its kind, such as `move`.</doc>
      <doc lang="zh">指令的种类，例如 `move`。</doc>
    </param>
    <param name="outcome" type="outcome">
      <doc lang="en">How it ended.</doc>
      <doc lang="zh">结束的方式。</doc>
    </param>
  </event>
  <event name="ability_used" from_host="true" family="Events">
    <sentence lang="en">{unit} uses {ability}[ on {target}][ at {at}]</sentence>
    <sentence lang="zh">{unit} [在 {at} ][对 {target} ]使用 {ability}</sentence>
    <doc lang="en">The game reports that a unit used an ability.</doc>
    <doc lang="zh">游戏报告某个单位使用了技能。</doc>
    <param name="unit" type="unit">
      <doc lang="en">The unit that used it.</doc>
      <doc lang="zh">使用技能的单位。</doc>
    </param>
    <param name="ability" type="ability">
      <doc lang="en">The ability's number.</doc>
      <doc lang="zh">技能的编号。</doc>
    </param>
    <param name="target" type="unit" value="none">
      <doc lang="en">The unit that it was aimed at, or `none`.</doc>
      <doc lang="zh">目标单位，或 `none`。</doc>
    </param>
    <param name="at" type="point" value="point(0, 0)">
      <doc lang="en">The point that it was aimed at.</doc>
      <doc lang="zh">目标点。</doc>
    </param>
  </event>
  <event name="player_joins" family="Events">
    <sentence lang="en">{player} joins the game</sentence>
    <sentence lang="zh">{player} 加入游戏</sentence>
    <doc lang="en">The game reports that a player joined.</doc>
    <doc lang="zh">游戏报告有玩家加入。</doc>
    <param name="player" type="player">
      <doc lang="en">The player.</doc>
      <doc lang="zh">加入的玩家。</doc>
    </param>
  </event>
  <event name="player_leaves" family="Events">
    <sentence lang="en">{player} leaves the game</sentence>
    <sentence lang="zh">{player} 离开游戏</sentence>
    <doc lang="en">The game reports that a player left. Its units stay.</doc>
    <doc lang="zh">游戏报告有玩家离开。该玩家的单位会保留。</doc>
    <param name="player" type="player">
      <doc lang="en">The player.</doc>
      <doc lang="zh">离开的玩家。</doc>
    </param>
  </event>
  <event name="chat" from_host="true" family="Events">
    <sentence lang="en">{player} says {text}</sentence>
    <sentence lang="zh">{player} 发送聊天消息 {text}</sentence>
    <doc lang="en">The game reports a line of chat.</doc>
    <doc lang="zh">游戏报告了一条聊天消息。</doc>
    <param name="player" type="player">
      <doc lang="en">Who wrote it.</doc>
      <doc lang="zh">发言的玩家。</doc>
    </param>
    <param name="text" type="text">
      <doc lang="en">The whole line.</doc>
      <doc lang="zh">整条消息。</doc>
    </param>
  </event>
  <event name="button_pressed" from_host="true" family="Events">
    <sentence lang="en">{player} presses {button}</sentence>
    <sentence lang="zh">{player} 按下 {button}</sentence>
    <doc lang="en">The game reports that a player pressed one of the map's buttons.</doc>
    <doc lang="zh">游戏报告玩家按下了地图的某个按钮。</doc>
    <param name="player" type="player">
      <doc lang="en">Who pressed it.</doc>
      <doc lang="zh">按下按钮的玩家。</doc>
    </param>
    <param name="button" type="button">
      <doc lang="en">The button.</doc>
      <doc lang="zh">按钮。</doc>
    </param>
  </event>
  <event name="behavior_starts" family="Events">
    <sentence lang="en">This behavior starts</sentence>
    <sentence lang="zh">本行为启动</sentence>
    <doc lang="en">In a behavior: it has been attached or reset. It comes before the first `phase_starts`.</doc>
    <doc lang="zh">用于行为：行为被附加或重置。发生在第一个 `phase_starts` 之前。</doc>
  </event>
  <event name="phase_starts" family="Events">
    <sentence lang="en">{phase} starts</sentence>
    <sentence lang="zh">{phase} 开始</sentence>
    <doc lang="en">In a behavior: its holder entered a phase. One that a later `&lt;go>` has overtaken is dropped.</doc>
    <doc lang="zh">用于行为：持有者进入了一个阶段。若已被之后的 `&lt;go>` 取代，则不再引发。</doc>
    <param name="phase" type="phase">
      <doc lang="en">The new phase.</doc>
      <doc lang="zh">新的阶段。</doc>
    </param>
  </event>
  <event name="phase_ends" family="Events">
    <sentence lang="en">{phase} ends</sentence>
    <sentence lang="zh">{phase} 结束</sentence>
    <doc lang="en">In a behavior: its holder left a phase. It comes before the next `phase_starts`, and reaches the old
      phase's triggers and those that are always on. Their runs may wait.</doc>
    <doc lang="zh">用于行为：持有者离开了一个阶段。发生在下一个 `phase_starts` 之前，会送达旧阶段的触发器和始终生效的触发器，它们的运行可以等待。</doc>
    <param name="phase" type="phase">
      <doc lang="en">The old phase.</doc>
      <doc lang="zh">旧的阶段。</doc>
    </param>
  </event>
  <event name="raised" structural="true" family="Events">
    <sentence lang="en">{event} is raised</sentence>
    <sentence lang="zh">{event} 被引发</sentence>
    <doc lang="en">An event of the map's or the game's was raised. It has that event's parameters, which attributes named
      after them, or `&lt;filter>`s, can narrow.</doc>
    <doc lang="zh">地图或游戏的某个事件被引发。它带有该事件的参数，可用同名属性或 `&lt;filter>` 筛选。</doc>
    <setting name="event" type="name">
      <doc lang="en">The event's name.</doc>
      <doc lang="zh">事件的名称。</doc>
    </setting>
  </event>
  <event name="daily" family="Events">
    <sentence lang="en">Each day at {at}[, on {days}]</sentence>
    <sentence lang="zh">每天 {at}[，仅限 {days}]</sentence>
    <doc lang="en">Happens at a time of day, by the game's calendar. It goes on while its unit is dormant.</doc>
    <doc lang="zh">按游戏的日历在每天的某个时刻发生。单位休眠时照常发生。</doc>
    <setting name="at" type="text">
      <doc lang="en">From `00:00` to `23:59`, with seconds if wanted. A constant.</doc>
      <doc lang="zh">`00:00` 至 `23:59`，可带秒。须为常量。</doc>
    </setting>
    <setting name="days" type="weekday[]" optional="true">
      <doc lang="en">One day of the week or a list, as in `[saturday, sunday]`; without it, all. A constant.</doc>
      <doc lang="zh">一周中的某一天或列表，如 `[saturday, sunday]`；省略时为每天。须为常量。</doc>
    </setting>
  </event>
  <event name="player_defeated" family="Events">
    <sentence lang="en">{player} is defeated</sentence>
    <sentence lang="zh">{player} 失败</sentence>
    <doc lang="en">A `&lt;defeat>` has put a player out of the game.</doc>
    <doc lang="zh">玩家被 `&lt;defeat>` 判为失败。</doc>
    <param name="player" type="player">
      <doc lang="en">The player.</doc>
      <doc lang="zh">失败的玩家。</doc>
    </param>
  </event>

  <action name="variable" family="Values">
    <sentence lang="en">Local {name} of type {type}[, starting as {value}]</sentence>
    <sentence lang="zh">{type} 类型的局部变量 {name}[，初始值为 {value}]</sentence>
    <doc lang="en">Declares a local, from here to the end of the enclosing block. It gets its first value each time that the
      run comes here.</doc>
    <doc lang="zh">声明一个局部变量，从此处到所在动作块的末尾有效。每次运行到此处都重新获得初始值。</doc>
    <param name="name" type="name">
      <doc lang="en">A name that no other local here has.</doc>
      <doc lang="zh">名称，不能与此处的其他局部变量相同。</doc>
    </param>
    <param name="type" type="type">
      <doc lang="en">Its type, such as `int`, `unit` or `duration[]`.</doc>
      <doc lang="zh">类型，例如 `int`、`unit` 或 `duration[]`。</doc>
    </param>
    <param name="value" type="T" optional="true">
      <doc lang="en">Its first value; without it, its type's zero.</doc>
      <doc lang="zh">初始值，省略时为该类型的零值。</doc>
    </param>
    <param name="was" type="name" optional="true">
      <doc lang="en">Its name before a rename, so that a live reload carries its value over.</doc>
      <doc lang="zh">改名之前的名称，热重载据此保留它的值。</doc>
    </param>
    <param name="doc" type="words" optional="true">
      <doc lang="en">A note for people who read the file.</doc>
      <doc lang="zh">写给读者的说明。</doc>
    </param>
  </action>
  <action name="set" structural="true" family="Values">
    <sentence lang="en">Set {variable} to {to}</sentence>
    <sentence lang="zh">将 {variable} 设为 {to}</sentence>
    <doc lang="en">Stores a copy of a value.</doc>
    <doc lang="zh">保存一个值的副本。</doc>
    <param name="variable" type="place">
      <doc lang="en">A variable, a field or an element, such as `hero.life` or `waves[i]`; or a field of every
        member of a group, such as `pack.speed`.</doc>
      <doc lang="zh">变量、字段或元素，例如 `hero.life` 或 `waves[i]`；也可以是单位组中每个成员的字段，例如 `pack.speed`。</doc>
    </param>
    <param name="to" type="T">
      <doc lang="en">The new value.</doc>
      <doc lang="zh">新的值。</doc>
    </param>
  </action>
  <action name="increase" structural="true" family="Values">
    <sentence lang="en">Increase {variable}[ by {by}]</sentence>
    <sentence lang="zh">使 {variable} 增加[ {by}]</sentence>
    <doc lang="en">Adds to an int, a real or a duration.</doc>
    <doc lang="zh">增加一个整数、实数或时长。</doc>
    <param name="variable" type="place">
      <doc lang="en">A variable, a field or an element, such as `hero.life` or `waves[i]`.</doc>
      <doc lang="zh">变量、字段或元素，例如 `hero.life` 或 `waves[i]`。</doc>
    </param>
    <param name="by" type="T" optional="true">
      <doc lang="en">How much; it may be negative. Without it, 1; a duration needs it.</doc>
      <doc lang="zh">增加的量，可以为负。省略时为 1；时长不能省略。</doc>
    </param>
  </action>
  <action name="append" structural="true" family="Values">
    <sentence lang="en">Add {value} to {variable}</sentence>
    <sentence lang="zh">将 {value} 加入 {variable}</sentence>
    <doc lang="en">Adds to the end of a list, a group or a set of players. Groups and sets hold each member once.</doc>
    <doc lang="zh">添加到列表、单位组或玩家集合的末尾。单位组和集合中的成员不会重复。</doc>
    <param name="variable" type="place">
      <doc lang="en">A variable, field or element that holds many.</doc>
      <doc lang="zh">保存多个值的变量、字段或元素。</doc>
    </param>
    <param name="value" type="T">
      <doc lang="en">One element, or many.</doc>
      <doc lang="zh">一个或多个元素。</doc>
    </param>
  </action>
  <action name="discard" structural="true" family="Values">
    <sentence lang="en">Remove[ {value}][ the element at {index}] from {variable}</sentence>
    <sentence lang="zh">从 {variable} 中移除[ {value}][下标为 {index} 的元素]</sentence>
    <doc lang="en">Takes every equal element, or the one at an index, out of a list, a group or a set of players.</doc>
    <doc lang="zh">从列表、单位组或玩家集合中移除所有相等的元素，或指定下标的元素。</doc>
    <param name="variable" type="place">
      <doc lang="en">A variable, field or element that holds many.</doc>
      <doc lang="zh">保存多个值的变量、字段或元素。</doc>
    </param>
    <param name="value" type="T" optional="true">
      <doc lang="en">One element, or many.</doc>
      <doc lang="zh">一个或多个元素。</doc>
    </param>
    <param name="index" type="int" optional="true">
      <doc lang="en">In place of `value`: which element, counting from 0.</doc>
      <doc lang="zh">代替 `value`：元素的下标，从 0 开始。</doc>
    </param>
  </action>
  <action name="clear" structural="true" family="Values">
    <sentence lang="en">Clear {variable}</sentence>
    <sentence lang="zh">清空 {variable}</sentence>
    <doc lang="en">Gives it its type's zero: 0, false, empty, `(0, 0)`, the first option or `none`.</doc>
    <doc lang="zh">设为其类型的零值：0、false、空、`(0, 0)`、第一个选项或 `none`。</doc>
    <param name="variable" type="place">
      <doc lang="en">A variable, a field or an element, such as `hero.life` or `waves[i]`.</doc>
      <doc lang="zh">变量、字段或元素，例如 `hero.life` 或 `waves[i]`。</doc>
    </param>
  </action>

  <action name="if" structural="true" family="Flow">
    <sentence lang="en">If {that}</sentence>
    <sentence lang="zh">如果 {that}</sentence>
    <doc lang="en">Does its actions if the test is true. `&lt;else_if>` and `&lt;else>` may follow it, as its
      siblings.</doc>
    <doc lang="zh">表达式为真时执行其中的动作。其后可以跟同级的 `&lt;else_if>` 和 `&lt;else>`。</doc>
    <param name="that" type="bool">
      <doc lang="en">The test.</doc>
      <doc lang="zh">要检查的表达式。</doc>
    </param>
  </action>
  <action name="else_if" structural="true" family="Flow">
    <sentence lang="en">Otherwise, if {that}</sentence>
    <sentence lang="zh">否则如果 {that}</sentence>
    <doc lang="en">Does its actions if no branch before it was taken, and the test is true.</doc>
    <doc lang="zh">前面的分支都未执行且表达式为真时，执行其中的动作。</doc>
    <param name="that" type="bool">
      <doc lang="en">The test.</doc>
      <doc lang="zh">要检查的表达式。</doc>
    </param>
  </action>
  <action name="else" structural="true" family="Flow">
    <sentence lang="en">Otherwise</sentence>
    <sentence lang="zh">否则</sentence>
    <doc lang="en">Does its actions if no branch before it was taken.</doc>
    <doc lang="zh">前面的分支都未执行时，执行其中的动作。</doc>
  </action>
  <action name="while" structural="true" family="Flow">
    <sentence lang="en">While {that}</sentence>
    <sentence lang="zh">当 {that} 时循环</sentence>
    <doc lang="en">Does its actions again and again, for as long as the test is true.</doc>
    <doc lang="zh">只要表达式为真，就反复执行其中的动作。</doc>
    <param name="that" type="bool">
      <doc lang="en">Tested before each turn.</doc>
      <doc lang="zh">每轮开始前检查的表达式。</doc>
    </param>
  </action>
  <action name="repeat" structural="true" family="Flow">
    <sentence lang="en">Repeat {times} times</sentence>
    <sentence lang="zh">重复 {times} 次</sentence>
    <doc lang="en">Does its actions a number of times.</doc>
    <doc lang="zh">把其中的动作执行若干次。</doc>
    <param name="times" type="int">
      <doc lang="en">How often.</doc>
      <doc lang="zh">次数。</doc>
    </param>
  </action>
  <action name="for" structural="true" family="Flow">
    <sentence lang="en">For each {name} from {from} to {to}[, in steps of {step}]</sentence>
    <sentence lang="zh">对从 {from} 到 {to} 的每个 {name}[，步长为 {step}]</sentence>
    <doc lang="en">Does its actions for each whole number of a range, counting up unless `step` is negative.</doc>
    <doc lang="zh">对范围内的每个整数执行其中的动作；除非 `step` 为负，否则从小到大。</doc>
    <param name="name" type="name">
      <doc lang="en">A new name for the number. It can't be set.</doc>
      <doc lang="zh">代表当前数字的新名称，不能被赋值。</doc>
    </param>
    <param name="from" type="int">
      <doc lang="en">The first number.</doc>
      <doc lang="zh">第一个数。</doc>
    </param>
    <param name="to" type="int">
      <doc lang="en">The last number, which is included.</doc>
      <doc lang="zh">最后一个数，包含在内。</doc>
    </param>
    <param name="step" type="int" value="1">
      <doc lang="en">What is added after each turn: a constant other than 0. With -1 it counts down.</doc>
      <doc lang="zh">每轮之后加上的数，须为非 0 常量。为 -1 时倒数。</doc>
    </param>
  </action>
  <action name="for_each" structural="true" family="Flow">
    <sentence lang="en">For each {name} in {in}</sentence>
    <sentence lang="zh">对 {in} 中的每个 {name}</sentence>
    <doc lang="en">Does its actions for each member. It goes over a copy, and skips units that have gone since.</doc>
    <doc lang="zh">对每个成员执行其中的动作。遍历的是副本，期间消失的单位会被跳过。</doc>
    <param name="name" type="name">
      <doc lang="en">A new name for the member.</doc>
      <doc lang="zh">代表当前成员的新名称。</doc>
    </param>
    <param name="in" type="T[]">
      <doc lang="en">A list, group, set of players, table or path.</doc>
      <doc lang="zh">列表、单位组、玩家集合、表或路径。</doc>
    </param>
  </action>
  <action name="choose" structural="true" family="Flow">
    <sentence lang="en">Choose one at random</sentence>
    <sentence lang="zh">随机选择一项</sentence>
    <doc lang="en">Does one of its `&lt;option>`s, drawn by weight. If all weights are 0 it does nothing.</doc>
    <doc lang="zh">按权重随机执行一个 `&lt;option>`。权重全为 0 时什么也不做。</doc>
  </action>
  <action name="option" structural="true" family="Flow">
    <sentence lang="en">With weight {weight}</sentence>
    <sentence lang="zh">权重为 {weight}</sentence>
    <doc lang="en">One of the branches of a `&lt;choose>`.</doc>
    <doc lang="zh">`&lt;choose>` 的一个分支。</doc>
    <param name="weight" type="real" value="1">
      <doc lang="en">Its share of the chances. A negative one is a run error.</doc>
      <doc lang="zh">被选中的相对机会。负数是运行错误。</doc>
    </param>
  </action>
  <action name="break" structural="true" family="Flow">
    <sentence lang="en">Leave the loop</sentence>
    <sentence lang="zh">跳出循环</sentence>
    <doc lang="en">Ends the innermost loop.</doc>
    <doc lang="zh">结束最内层的循环。</doc>
  </action>
  <action name="continue" structural="true" family="Flow">
    <sentence lang="en">Go on to the loop's next turn</sentence>
    <sentence lang="zh">进入下一轮循环</sentence>
    <doc lang="en">Skips the rest of this turn of the innermost loop.</doc>
    <doc lang="zh">跳过最内层循环本轮剩余的动作。</doc>
  </action>
  <action name="return" structural="true" family="Flow">
    <sentence lang="en">Skip the remaining actions[, and give {value}]</sentence>
    <sentence lang="zh">跳过剩余动作[，并返回 {value}]</sentence>
    <doc lang="en">Ends the run, or in a map's `&lt;action>` goes back to the caller.</doc>
    <doc lang="zh">结束本次运行；在地图的 `&lt;action>` 中则返回调用者。</doc>
    <param name="value" type="T" optional="true">
      <doc lang="en">What an `&lt;action>` with a `type` gives to its caller.</doc>
      <doc lang="zh">带 `type` 的 `&lt;action>` 返回给调用者的值。</doc>
    </param>
  </action>

  <action name="enable" family="Triggers">
    <sentence lang="en">Turn {trigger} on</sentence>
    <sentence lang="zh">启用 {trigger}</sentence>
    <doc lang="en">Lets events reach a trigger, and arms its timed events, watches and `once`. It does nothing to one
      that is enabled.</doc>
    <doc lang="zh">让触发器接收事件，并启动它的定时事件、监视和 `once`。对已启用的触发器无效。</doc>
    <param name="trigger" type="trigger">
      <doc lang="en">The trigger.</doc>
      <doc lang="zh">触发器。</doc>
    </param>
  </action>
  <action name="disable" family="Triggers">
    <sentence lang="en">Turn {trigger} off</sentence>
    <sentence lang="zh">禁用 {trigger}</sentence>
    <doc lang="en">Stops events from reaching a trigger. Its runs go on.</doc>
    <doc lang="zh">使触发器不再接收事件。已有的运行继续进行。</doc>
    <param name="trigger" type="trigger">
      <doc lang="en">The trigger.</doc>
      <doc lang="zh">触发器。</doc>
    </param>
  </action>
  <action name="stop" family="Triggers">
    <sentence lang="en">Stop all runs of {trigger}</sentence>
    <sentence lang="zh">停止 {trigger} 的所有运行</sentence>
    <doc lang="en">Ends a trigger's runs, the current and the queued ones too, but not runs that they started.</doc>
    <doc lang="zh">结束触发器的所有运行，包括当前的和排队的，但不包括它们启动的其他运行。</doc>
    <param name="trigger" type="trigger">
      <doc lang="en">The trigger.</doc>
      <doc lang="zh">触发器。</doc>
    </param>
  </action>
  <action name="run" structural="true" family="Triggers">
    <sentence lang="en">Run {trigger}[ (check conditions: {check})][ (wait until it ends: {wait})]</sentence>
    <sentence lang="zh">运行 {trigger}[（检查条件：{check}）][（等待结束：{wait}）]</sentence>
    <doc lang="en">Starts a trigger at once, enabled or not. It obeys `overlap`, and doesn't spend `once`.</doc>
    <doc lang="zh">立即启动触发器，不论它是否启用。遵守 `overlap`，不消耗 `once`。</doc>
    <param name="trigger" type="trigger">
      <doc lang="en">A trigger that doesn't read `event`.</doc>
      <doc lang="zh">一个不读取 `event` 的触发器。</doc>
    </param>
    <param name="check" type="bool" value="true">
      <doc lang="en">Whether its conditions must hold.</doc>
      <doc lang="zh">是否要求它的条件成立。</doc>
    </param>
    <param name="wait" type="bool" value="false">
      <doc lang="en">Whether to go on only at its end, and not at its first wait.</doc>
      <doc lang="zh">是否等它结束后才继续，而不是在它第一次等待时就继续。</doc>
    </param>
  </action>
  <action name="call" structural="true" family="Triggers">
    <sentence lang="en">Call {action}[, and store its value in {into}][ (wait until it ends: {wait})]</sentence>
    <sentence lang="zh">调用 {action}[，并将返回值存入 {into}][（等待结束：{wait}）]</sentence>
    <doc lang="en">Does one of the map's `&lt;action>`s, as part of this run or beside it.</doc>
    <doc lang="zh">在本次运行中，或与之并行地，执行地图的一个 `&lt;action>`。</doc>
    <param name="action" type="call">
      <doc lang="en">The action with its arguments, such as `spawn(3, gate)`.</doc>
      <doc lang="zh">动作及其参数，例如 `spawn(3, gate)`。</doc>
    </param>
    <param name="into" type="place" optional="true">
      <doc lang="en">Takes the value that the action gives.</doc>
      <doc lang="zh">接收动作的返回值。</doc>
    </param>
    <param name="wait" type="bool" value="true">
      <doc lang="en">A constant. If false, the action has a run of its own, and this one goes on when that first waits
        or ends.</doc>
      <doc lang="zh">须为常量。为 false 时动作单独运行，本次运行在它第一次等待或结束时继续。</doc>
    </param>
  </action>
  <action name="raise" structural="true" family="Triggers">
    <sentence lang="en">Raise {event}</sentence>
    <sentence lang="zh">引发 {event}</sentence>
    <doc lang="en">Puts an event of the map's or the game's in the cascade's queue. This run goes on first.</doc>
    <doc lang="zh">把地图或游戏的一个事件放入连锁的队列。本次运行先继续执行。</doc>
    <param name="event" type="call">
      <doc lang="en">The event with its arguments, such as `alarm(hero, 2)`.</doc>
      <doc lang="zh">事件及其参数，例如 `alarm(hero, 2)`。</doc>
    </param>
  </action>

  <action name="wait" structural="true" family="Waits">
    <sentence lang="en">Wait for {for}</sentence>
    <sentence lang="zh">等待 {for}</sentence>
    <doc lang="en">Goes on after some game time.</doc>
    <doc lang="zh">经过一段游戏时间后继续。</doc>
    <param name="for" type="duration">
      <doc lang="en">How long; at least 1 ms.</doc>
      <doc lang="zh">时长，至少 1 毫秒。</doc>
    </param>
  </action>
  <action name="wait_until" structural="true" family="Waits">
    <sentence lang="en">Wait until {that}[, for at most {timeout}][, also testing every {poll}]</sentence>
    <sentence lang="zh">等待直到 {that}[，最多 {timeout}][，另外每隔 {poll} 检查一次]</sentence>
    <doc lang="en">Goes on as soon as the test is true. It tests at once, and then as a watch: when something that it
      read has changed.</doc>
    <doc lang="zh">表达式一旦为真就继续。先立即检查一次，之后作为监视，在它读过的内容变化时再检查。</doc>
    <param name="that" type="bool">
      <doc lang="en">The test.</doc>
      <doc lang="zh">要检查的表达式。</doc>
    </param>
    <param name="timeout" type="duration" optional="true">
      <doc lang="en">Gives up after this long, does any `&lt;on_timeout>`, and goes on.</doc>
      <doc lang="zh">超过这段时间就不再等待，执行 `&lt;on_timeout>`（如果有）后继续。</doc>
    </param>
    <param name="poll" type="duration" optional="true">
      <doc lang="en">Also tests this often. It is needed for what can't be watched, such as `now` or a random
        number.</doc>
      <doc lang="zh">另外按此间隔检查。表达式读取无法监视的内容（如 `now` 或随机数）时必须给出。</doc>
    </param>
  </action>
  <action name="wait_for_trigger" structural="true" family="Waits">
    <sentence lang="en">Wait until {trigger} {until}[, for at most {timeout}]</sentence>
    <sentence lang="zh">等待直到 {trigger} {until}[，最多 {timeout}]</sentence>
    <doc lang="en">Goes on when a run of the trigger next starts, or next ends.</doc>
    <doc lang="zh">在该触发器下一次启动或结束时继续。</doc>
    <param name="trigger" type="trigger">
      <doc lang="en">The trigger.</doc>
      <doc lang="zh">触发器。</doc>
    </param>
    <param name="until" type="trigger_moment" value="starts">
      <doc lang="en">Which moment.</doc>
      <doc lang="zh">等待的时刻。</doc>
    </param>
    <param name="timeout" type="duration" optional="true">
      <doc lang="en">Gives up after this long, does any `&lt;on_timeout>`, and goes on.</doc>
      <doc lang="zh">超过这段时间就不再等待，执行 `&lt;on_timeout>`（如果有）后继续。</doc>
    </param>
  </action>
  <action name="wait_for_orders" structural="true" family="Waits">
    <sentence lang="en">Wait for the orders of {unit} to end[, for at most {timeout}]</sentence>
    <sentence lang="zh">等待 {unit} 执行完指令[，最多 {timeout}]</sentence>
    <doc lang="en">Goes on when all the units are idle or gone, which may be at once.</doc>
    <doc lang="zh">所有单位都空闲或消失后继续；若已如此则立即继续。</doc>
    <param name="unit" type="unit" each="true">
      <doc lang="en">One unit or many. In a unit's behavior, `self` if left out.</doc>
      <doc lang="zh">一个或多个单位。在单位的行为中省略时为 `self`。</doc>
    </param>
    <param name="timeout" type="duration" optional="true">
      <doc lang="en">Gives up after this long, does any `&lt;on_timeout>`, and goes on.</doc>
      <doc lang="zh">超过这段时间就不再等待，执行 `&lt;on_timeout>`（如果有）后继续。</doc>
    </param>
  </action>
  <action name="wait_for_event" structural="true" family="Waits">
    <sentence lang="en">Wait for an event[, called {name}][, for at most {timeout}]</sentence>
    <sentence lang="zh">等待事件[，记为 {name}][，最多 {timeout}]</sentence>
    <doc lang="en">Goes on at the next of the events inside it, after the triggers that it starts. Their filters may
      read locals. They can't be `map_starts`, `after`, `every`, `becomes_true` or `behavior_starts`.</doc>
    <doc lang="zh">其中任一事件发生时继续，顺序在该事件启动的触发器之后。筛选器可以读取局部变量。不能等待 `map_starts`、`after`、`every`、`becomes_true` 或 `behavior_starts`。</doc>
    <param name="name" type="name" optional="true">
      <doc lang="en">A new name for the event, to read as `hit.amount` to the end of the enclosing block. After a
        timeout its parameters are zero.</doc>
      <doc lang="zh">代表该事件的新名称，在所在的块结束前可写作 `hit.amount` 来读取。超时后各参数为零值。</doc>
    </param>
    <param name="timeout" type="duration" optional="true">
      <doc lang="en">Gives up after this long, does any `&lt;on_timeout>`, and goes on.</doc>
      <doc lang="zh">超过这段时间就不再等待，执行 `&lt;on_timeout>`（如果有）后继续。</doc>
    </param>
  </action>
  <action name="on_timeout" structural="true" family="Waits">
    <sentence lang="en">If the time runs out</sentence>
    <sentence lang="zh">如果超时</sentence>
    <doc lang="en">Actions for when its wait times out. The run then goes on after the wait.</doc>
    <doc lang="zh">等待超时后执行的动作。之后从等待的后面继续运行。</doc>
  </action>
  <action name="on_failure" structural="true" family="Waits">
    <sentence lang="en">If it fails</sentence>
    <sentence lang="zh">如果失败</sentence>
    <doc lang="en">Actions for when what the run waited for has failed: an order of its block, or a game's action. In a
      `&lt;wait_for_orders>`, any order that failed or unit that went counts, and so does an order that failed as soon
      as the run gave it.</doc>
    <doc lang="zh">所等待的事情失败时执行的动作：指令块中的指令失败，或游戏的动作失败。在 `&lt;wait_for_orders>` 中，任何指令失败或单位消失都算在内，本次运行刚下达就失败的指令也算。</doc>
  </action>
  <action name="on_cancel" family="Waits">
    <sentence lang="en">If it is cancelled</sentence>
    <sentence lang="zh">如果被取消</sentence>
    <doc lang="en">In an `&lt;order>` that waits: actions for when its block is cancelled, or its unit goes, and no
      order has failed.</doc>
    <doc lang="zh">用于等待的 `&lt;order>`：指令块被取消或单位消失，且没有指令失败时执行的动作。</doc>
  </action>
  <action name="exclusive" structural="true" family="Waits">
    <sentence lang="en">Taking turns at {name}[, for each {per}]</sentence>
    <sentence lang="zh">轮流进入 {name}[，按 {per} 分别排队]</sentence>
    <doc lang="en">Lets one run at a time into the blocks with this label, first come first served. A run may enter a
      label that it holds, and lets go of it however it ends.</doc>
    <doc lang="zh">同一标记的块一次只允许一个运行进入，先到先得。运行可以再次进入自己持有的标记；无论如何结束都会释放它。</doc>
    <param name="name" type="name">
      <doc lang="en">A label; it needs no declaration.</doc>
      <doc lang="zh">标记，无需声明。</doc>
    </param>
    <param name="per" type="T" optional="true">
      <doc lang="en">A unit or a player. Turns are then taken only with the blocks for that same one.</doc>
      <doc lang="zh">一个单位或玩家。给出时，只与针对同一对象的块轮流。</doc>
    </param>
  </action>

  <action name="start_timer" family="Timers">
    <sentence lang="en">Start {timer} for {for}[ (repeating: {repeat})]</sentence>
    <sentence lang="zh">启动 {timer}，时长 {for}[（重复：{repeat}）]</sentence>
    <doc lang="en">Starts a timer afresh, even if it is running.</doc>
    <doc lang="zh">启动计时器；若已在计时则重新开始。</doc>
    <param name="timer" type="timer">
      <doc lang="en">The timer.</doc>
      <doc lang="zh">计时器。</doc>
    </param>
    <param name="for" type="duration">
      <doc lang="en">The time until it expires; at least 1 ms.</doc>
      <doc lang="zh">距到期的时间，至少 1 毫秒。</doc>
    </param>
    <param name="repeat" type="bool" value="false">
      <doc lang="en">Whether it starts again each time that it expires.</doc>
      <doc lang="zh">每次到期后是否重新开始。</doc>
    </param>
  </action>
  <action name="pause_timer" family="Timers">
    <sentence lang="en">Pause {timer}</sentence>
    <sentence lang="zh">暂停 {timer}</sentence>
    <doc lang="en">Halts a timer, which keeps its remaining time.</doc>
    <doc lang="zh">暂停计时器，保留剩余时间。</doc>
    <param name="timer" type="timer">
      <doc lang="en">The timer.</doc>
      <doc lang="zh">计时器。</doc>
    </param>
  </action>
  <action name="resume_timer" family="Timers">
    <sentence lang="en">Resume {timer}</sentence>
    <sentence lang="zh">恢复 {timer}</sentence>
    <doc lang="en">Lets a paused timer go on.</doc>
    <doc lang="zh">让暂停的计时器继续计时。</doc>
    <param name="timer" type="timer">
      <doc lang="en">The timer.</doc>
      <doc lang="zh">计时器。</doc>
    </param>
  </action>
  <action name="stop_timer" family="Timers">
    <sentence lang="en">Stop {timer}</sentence>
    <sentence lang="zh">停止 {timer}</sentence>
    <doc lang="en">Stops a timer, so that it doesn't expire.</doc>
    <doc lang="zh">停止计时器，使它不再到期。</doc>
    <param name="timer" type="timer">
      <doc lang="en">The timer.</doc>
      <doc lang="zh">计时器。</doc>
    </param>
  </action>

  <action name="create_unit" structural="true" family="Units">
    <sentence lang="en">Create {count} {type} for {owner} at {at}[, into {into}]</sentence>
    <sentence lang="zh">在 {at} 为 {owner} 创建 {count} 个 {type}[，存入 {into}]</sentence>
    <doc lang="en">Makes units. Its arguments are worked out once for each, so a random point scatters them.</doc>
    <doc lang="zh">创建单位。参数对每个单位各求值一次，因此随机的点会使它们分散开。</doc>
    <param name="type" type="unit_type">
      <doc lang="en">Their unit type.</doc>
      <doc lang="zh">单位类型。</doc>
    </param>
    <param name="owner" type="player">
      <doc lang="en">The player that owns them.</doc>
      <doc lang="zh">所属玩家。</doc>
    </param>
    <param name="at" type="point">
      <doc lang="en">Where they appear.</doc>
      <doc lang="zh">出现的位置。</doc>
    </param>
    <param name="count" type="int" value="1">
      <doc lang="en">How many; it may be 0.</doc>
      <doc lang="zh">数量，可以为 0。</doc>
    </param>
    <param name="into" type="place" optional="true">
      <doc lang="en">A unit variable to set, or a group to add them to.</doc>
      <doc lang="zh">要设置的单位变量，或要加入的单位组。</doc>
    </param>
  </action>
  <action name="with" structural="true" family="Units">
    <sentence lang="en">With {property} set to {value}</sentence>
    <sentence lang="zh">{property} 设为 {value}</sentence>
    <doc lang="en">In a `&lt;create_unit>`: gives a field of each new unit its first value.</doc>
    <doc lang="zh">用于 `&lt;create_unit>`：指定每个新单位某个字段的初始值。</doc>
    <param name="property" type="name">
      <doc lang="en">A property, or a built-in field that can be set.</doc>
      <doc lang="zh">一个属性，或可设置的内置字段。</doc>
    </param>
    <param name="value" type="T">
      <doc lang="en">The value.</doc>
      <doc lang="zh">初始值。</doc>
    </param>
  </action>
  <action name="remove_unit" family="Units">
    <sentence lang="en">Remove {unit} from the game</sentence>
    <sentence lang="zh">将 {unit} 移出游戏</sentence>
    <doc lang="en">Takes a unit away as death would, but raises no `unit_dies`.</doc>
    <doc lang="zh">像死亡一样使单位消失，但不引发 `unit_dies`。</doc>
    <param name="unit" type="unit" each="true">
      <doc lang="en">One unit or many. In a unit's behavior, `self` if left out.</doc>
      <doc lang="zh">一个或多个单位。在单位的行为中省略时为 `self`。</doc>
    </param>
  </action>
  <action name="kill" family="Units">
    <sentence lang="en">Kill {unit}[, credited to {source}]</sentence>
    <sentence lang="zh">杀死 {unit}[，击杀者为 {source}]</sentence>
    <doc lang="en">Kills a unit, whatever its `min_life`, and leaves its life at 0.</doc>
    <doc lang="zh">杀死单位并使其生命归零，不受 `min_life` 限制。</doc>
    <param name="unit" type="unit" each="true">
      <doc lang="en">One unit or many. In a unit's behavior, `self` if left out.</doc>
      <doc lang="zh">一个或多个单位。在单位的行为中省略时为 `self`。</doc>
    </param>
    <param name="source" type="unit" value="none">
      <doc lang="en">The killer.</doc>
      <doc lang="zh">击杀者。</doc>
    </param>
  </action>
  <action name="damage" family="Units">
    <sentence lang="en">Deal {amount} damage to {unit}[ from {source}]</sentence>
    <sentence lang="zh">对 {unit} 造成 {amount} 点伤害[，来源为 {source}]</sentence>
    <doc lang="en">Lowers a unit's life, no further than its `min_life`, and raises `unit_damaged`. At 0 it dies. A game
      may put its own rules in place of this.</doc>
    <doc lang="zh">降低单位的生命（不低于 `min_life`）并引发 `unit_damaged`，降到 0 时单位死亡。游戏可以改用自己的规则。</doc>
    <param name="unit" type="unit" each="true">
      <doc lang="en">One unit or many. In a unit's behavior, `self` if left out.</doc>
      <doc lang="zh">一个或多个单位。在单位的行为中省略时为 `self`。</doc>
    </param>
    <param name="amount" type="real">
      <doc lang="en">How much damage. A negative amount counts as 0.</doc>
      <doc lang="zh">伤害量，负数按 0 计。</doc>
    </param>
    <param name="source" type="unit" value="none">
      <doc lang="en">The unit that does it.</doc>
      <doc lang="zh">伤害来源。</doc>
    </param>
  </action>
  <action name="heal" family="Units">
    <sentence lang="en">Heal {unit} by {amount}</sentence>
    <sentence lang="zh">为 {unit} 恢复 {amount} 点生命</sentence>
    <doc lang="en">Raises a living unit's life, up to its `max_life`.</doc>
    <doc lang="zh">恢复存活单位的生命，不超过 `max_life`。</doc>
    <param name="unit" type="unit" each="true">
      <doc lang="en">One unit or many. In a unit's behavior, `self` if left out.</doc>
      <doc lang="zh">一个或多个单位。在单位的行为中省略时为 `self`。</doc>
    </param>
    <param name="amount" type="real">
      <doc lang="en">How much life. A negative amount counts as 0.</doc>
      <doc lang="zh">恢复量，负数按 0 计。</doc>
    </param>
  </action>
  <action name="revive" family="Units">
    <sentence lang="en">Revive {unit}[ at {at}]</sentence>
    <sentence lang="zh">[在 {at} ]复活 {unit}</sentence>
    <doc lang="en">Brings back a unit that is gone, with full life and its behaviors reset. It raises no `unit_created`,
      and doesn't rejoin its old groups.</doc>
    <doc lang="zh">使已消失的单位以满生命复活，并重置它的行为。不引发 `unit_created`，也不会回到原来的单位组。</doc>
    <param name="unit" type="unit" each="true">
      <doc lang="en">One gone unit, or a `unit[]` of them. In a unit's behavior, `self` if left out.</doc>
      <doc lang="zh">一个已消失的单位，或它们的 `unit[]`。在单位的行为中省略时为 `self`。</doc>
    </param>
    <param name="at" type="point" optional="true">
      <doc lang="en">Where; without it, where it last stood.</doc>
      <doc lang="zh">复活的位置，省略时在原地。</doc>
    </param>
  </action>
  <action name="teleport" family="Units">
    <sentence lang="en">Move {unit} instantly to {to}</sentence>
    <sentence lang="zh">将 {unit} 传送到 {to}</sentence>
    <doc lang="en">Puts a unit somewhere else, crossing no region on the way.</doc>
    <doc lang="zh">把单位直接移到别处，途中不经过任何区域。</doc>
    <param name="unit" type="unit" each="true">
      <doc lang="en">One unit or many. In a unit's behavior, `self` if left out.</doc>
      <doc lang="zh">一个或多个单位。在单位的行为中省略时为 `self`。</doc>
    </param>
    <param name="to" type="point">
      <doc lang="en">Where.</doc>
      <doc lang="zh">目的地。</doc>
    </param>
  </action>
  <action name="hide_unit" family="Units">
    <sentence lang="en">Hide {unit}</sentence>
    <sentence lang="zh">隐藏 {unit}</sentence>
    <doc lang="en">Sets `hidden`: the unit leaves its regions and departs from other units.</doc>
    <doc lang="zh">设置 `hidden`：单位离开所在的区域，也离开其他单位的范围。</doc>
    <param name="unit" type="unit" each="true">
      <doc lang="en">One unit or many. In a unit's behavior, `self` if left out.</doc>
      <doc lang="zh">一个或多个单位。在单位的行为中省略时为 `self`。</doc>
    </param>
  </action>
  <action name="show_unit" family="Units">
    <sentence lang="en">Show {unit}</sentence>
    <sentence lang="zh">显示 {unit}</sentence>
    <doc lang="en">Clears `hidden`: the unit enters the regions that it stands in.</doc>
    <doc lang="zh">清除 `hidden`：单位进入它所在的区域。</doc>
    <param name="unit" type="unit" each="true">
      <doc lang="en">One unit or many. In a unit's behavior, `self` if left out.</doc>
      <doc lang="zh">一个或多个单位。在单位的行为中省略时为 `self`。</doc>
    </param>
  </action>
  <action name="modify" family="Units">
    <sentence lang="en">Modify {field} of {unit}[ by {by}][ times {times}][ for {for}][, for this {lasts}][, as {name}]</sentence>
    <sentence lang="zh">修正 {unit} 的 {field}[，加 {by}][，乘 {times}][，持续 {for}][，持续范围 {lasts}][，名为 {name}]</sentence>
    <doc lang="en">Changes a numeric field for a while. Its value is (base + every `by`) × every `times`, and `&lt;set>`
      changes the base. A unit's modifiers end when it goes.</doc>
    <doc lang="zh">暂时改变一个数值字段。字段的值为（基础值 + 所有 `by`）× 所有 `times`，`&lt;set>` 改变的是基础值。单位消失时，它的修正全部结束。</doc>
    <param name="unit" type="unit" each="true">
      <doc lang="en">One unit or many. In a unit's behavior, `self` if left out.</doc>
      <doc lang="zh">一个或多个单位。在单位的行为中省略时为 `self`。</doc>
    </param>
    <param name="field" type="name">
      <doc lang="en">A field that is an int, a real or a duration, but not `life` or `life_percent`.</doc>
      <doc lang="zh">类型为 int、real 或 duration 的字段，`life` 和 `life_percent` 除外。</doc>
    </param>
    <param name="by" type="number" optional="true">
      <doc lang="en">What is added to the base.</doc>
      <doc lang="zh">加到基础值上的量。</doc>
    </param>
    <param name="times" type="real" value="1">
      <doc lang="en">What the sum is multiplied by.</doc>
      <doc lang="zh">总和所乘的倍数。</doc>
    </param>
    <param name="for" type="duration" optional="true">
      <doc lang="en">It ends after this long.</doc>
      <doc lang="zh">经过这段时间后结束。</doc>
    </param>
    <param name="lasts" type="lifetime" optional="true">
      <doc lang="en">In a behavior: it ends when this does for its giver.</doc>
      <doc lang="zh">用于行为：给出者的这一范围结束时，修正随之结束。</doc>
    </param>
    <param name="name" type="name" optional="true">
      <doc lang="en">A label. It replaces the field's earlier modifier with this label; with neither `by` nor `times`,
        it only ends that one.</doc>
      <doc lang="zh">标记。取代该字段先前带有同一标记的修正；若 `by` 和 `times` 都省略，则只结束那个修正。</doc>
    </param>
  </action>
  <action name="pause_unit" family="Units">
    <sentence lang="en">Pause {unit}</sentence>
    <sentence lang="zh">暂停 {unit}</sentence>
    <doc lang="en">Sets `paused`: the unit's current order is interrupted, and none starts.</doc>
    <doc lang="zh">设置 `paused`：当前指令被打断，也不会开始新的指令。</doc>
    <param name="unit" type="unit" each="true">
      <doc lang="en">One unit or many. In a unit's behavior, `self` if left out.</doc>
      <doc lang="zh">一个或多个单位。在单位的行为中省略时为 `self`。</doc>
    </param>
  </action>
  <action name="resume_unit" family="Units">
    <sentence lang="en">Resume {unit}</sentence>
    <sentence lang="zh">恢复 {unit}</sentence>
    <doc lang="en">Clears `paused`: the unit's orders go on.</doc>
    <doc lang="zh">清除 `paused`：单位继续执行指令。</doc>
    <param name="unit" type="unit" each="true">
      <doc lang="en">One unit or many. In a unit's behavior, `self` if left out.</doc>
      <doc lang="zh">一个或多个单位。在单位的行为中省略时为 `self`。</doc>
    </param>
  </action>
  <action name="order" structural="true" family="Units">
    <sentence lang="en">Order {unit} ({mode})[, as {name}][, with priority {priority}][, for this {lasts}][, and wait: {wait}][, for at most {timeout}]</sentence>
    <sentence lang="zh">命令 {unit}（{mode}）[，名为 {name}][，优先级 {priority}][，持续范围 {lasts}][，等待：{wait}][，最多 {timeout}]</sentence>
    <doc lang="en">Gives units the block of orders inside it, whose arguments are worked out now. It waits for them
      only with `wait`. An empty one that replaces stops a unit.</doc>
    <doc lang="zh">向单位下达其中的指令块，参数立即求值；只有给出 `wait` 时才等待指令完成。以 replace 方式下达空的指令块可使单位停下。</doc>
    <param name="unit" type="unit" each="true">
      <doc lang="en">One unit or many. In a unit's behavior, `self` if left out.</doc>
      <doc lang="zh">一个或多个单位。在单位的行为中省略时为 `self`。</doc>
    </param>
    <param name="mode" type="order_mode" value="replace">
      <doc lang="en">Where the block goes in the queue.</doc>
      <doc lang="zh">指令块在队列中的位置。</doc>
    </param>
    <param name="name" type="name" optional="true">
      <doc lang="en">A label. The unit's earlier block with this label is cancelled first.</doc>
      <doc lang="zh">标记。该单位先前带有同一标记的指令块会先被取消。</doc>
    </param>
    <param name="priority" type="int" optional="true">
      <doc lang="en">Of an insert: it goes ahead of the blocks of the same or a lower priority, and behind the higher.
        Without one it outranks all. Other blocks have 0.</doc>
      <doc lang="zh">用于 insert：排在优先级相同或更低的指令块之前、更高的之后。省略时高于一切。其他方式下达的指令块为 0。</doc>
    </param>
    <param name="lasts" type="lifetime" optional="true">
      <doc lang="en">In a behavior: the block is cancelled when this ends for its giver.</doc>
      <doc lang="zh">用于行为：给出者的这一范围结束时，指令块被取消。</doc>
    </param>
    <param name="wait" type="bool" value="false">
      <doc lang="en">Whether the run waits until this block has ended, for each of the units. A constant.</doc>
      <doc lang="zh">是否等待每个单位的这一指令块结束。须为常量。</doc>
    </param>
    <param name="timeout" type="duration" optional="true">
      <doc lang="en">With `wait`: gives up waiting after this long, does any `&lt;on_timeout>`, and goes on. The block
        stays.</doc>
      <doc lang="zh">与 `wait` 同用：超过这段时间就不再等待，执行 `&lt;on_timeout>`（如果有）后继续。指令块保留。</doc>
    </param>
  </action>

  <action name="attach" structural="true" family="Behaviors">
    <sentence lang="en">Attach {as}[ to {unit}][ to {player}]</sentence>
    <sentence lang="zh">[为 {unit} ][为 {player} ]附加 {as}</sentence>
    <doc lang="en">Starts a behavior on units or players. If it is there already, the new one replaces it.</doc>
    <doc lang="zh">在单位或玩家上启动一个行为。若已有该行为，则由新的取代。</doc>
    <param name="unit" type="unit" each="true" optional="true">
      <doc lang="en">One unit or many, for a behavior of units.</doc>
      <doc lang="zh">一个或多个单位，用于单位的行为。</doc>
    </param>
    <param name="player" type="player" each="true" optional="true">
      <doc lang="en">One player or many, for a behavior of players.</doc>
      <doc lang="zh">一个或多个玩家，用于玩家的行为。</doc>
    </param>
    <param name="as" type="call">
      <doc lang="en">The behavior with its arguments, such as `guard(leash: 20)`.</doc>
      <doc lang="zh">行为及其参数，例如 `guard(leash: 20)`。</doc>
    </param>
  </action>
  <action name="detach" structural="true" family="Behaviors">
    <sentence lang="en">Detach {behavior}[ from {unit}][ from {player}]</sentence>
    <sentence lang="zh">[从 {unit} ][从 {player} ]移除 {behavior}</sentence>
    <doc lang="en">Takes a behavior off units or players. Its runs end; one that is running gets as far as its next wait.</doc>
    <doc lang="zh">从单位或玩家上移除一个行为。它的运行随之结束；正在执行的运行会继续到下一次等待。</doc>
    <param name="unit" type="unit" each="true" optional="true">
      <doc lang="en">One unit or many, for a behavior of units.</doc>
      <doc lang="zh">一个或多个单位，用于单位的行为。</doc>
    </param>
    <param name="player" type="player" each="true" optional="true">
      <doc lang="en">One player or many, for a behavior of players.</doc>
      <doc lang="zh">一个或多个玩家，用于玩家的行为。</doc>
    </param>
    <param name="behavior" type="behavior">
      <doc lang="en">The behavior.</doc>
      <doc lang="zh">行为。</doc>
    </param>
  </action>
  <action name="go" structural="true" family="Behaviors">
    <sentence lang="en">Go to phase {phase}</sentence>
    <sentence lang="zh">进入阶段 {phase}</sentence>
    <doc lang="en">In a behavior: ends this run and the old phase's, and arms the new phase's triggers afresh. Going to
      the current phase enters it again.</doc>
    <doc lang="zh">用于行为：结束本次运行和旧阶段的所有运行，并重新启用新阶段的触发器。前往当前阶段会重新进入它。</doc>
    <param name="phase" type="phase">
      <doc lang="en">One of this behavior's phases.</doc>
      <doc lang="zh">本行为的一个阶段。</doc>
    </param>
  </action>
  <action name="reset" structural="true" family="Behaviors">
    <sentence lang="en">Reset[ {trigger}]</sentence>
    <sentence lang="zh">重置[ {trigger}]</sentence>
    <doc lang="en">In a behavior: ends all its runs and starts it again, with its variables as they were when it was
      attached. Life and orders stay. With `trigger`, it arms only that trigger afresh, and works anywhere.</doc>
    <doc lang="zh">用于行为：结束它的所有运行并重新启动，变量恢复为附加时的值。生命和指令保持不变。给出 `trigger` 时只重新启用该触发器，可在任何地方使用。</doc>
    <param name="trigger" type="trigger" optional="true">
      <doc lang="en">It is enabled, its cooldown is over, and its events count from now. Its runs go on.</doc>
      <doc lang="zh">该触发器被启用，冷却结束，其事件从现在重新计时。它的运行不受影响。</doc>
    </param>
  </action>

  <action name="log" family="Players">
    <sentence lang="en">Log {text}</sentence>
    <sentence lang="zh">记录日志 {text}</sentence>
    <doc lang="en">Writes a line to the game's log. `map-run` prints it.</doc>
    <doc lang="zh">向游戏日志写入一行。`map-run` 会把它打印出来。</doc>
    <param name="text" type="text">
      <doc lang="en">A template, such as `Wave {wave} begins`.</doc>
      <doc lang="zh">模板，例如 `第 {wave} 波开始`。</doc>
    </param>
  </action>
  <action name="message" family="Players">
    <sentence lang="en">Show {text}[ to {to}]</sentence>
    <sentence lang="zh">[向 {to} ]显示 {text}</sentence>
    <doc lang="en">Shows players a message.</doc>
    <doc lang="zh">向玩家显示一条消息。</doc>
    <param name="text" type="text">
      <doc lang="en">A template. A `&lt;text>` in it takes each player's language.</doc>
      <doc lang="zh">模板。其中的 `&lt;text>` 使用每个玩家自己的语言。</doc>
    </param>
    <param name="to" type="player" each="true">
      <doc lang="en">One player or many; without it, all.</doc>
      <doc lang="zh">一个或多个玩家，省略时为所有玩家。</doc>
    </param>
  </action>
  <action name="add_objective" family="Players">
    <sentence lang="en">Add {objective}, described as {text}[, for {to}]</sentence>
    <sentence lang="zh">[为 {to} ]添加 {objective}，描述为 {text}</sentence>
    <doc lang="en">Makes an objective active, and shows it to players.</doc>
    <doc lang="zh">激活一个任务目标，并向玩家显示。</doc>
    <param name="objective" type="objective">
      <doc lang="en">The objective.</doc>
      <doc lang="zh">任务目标。</doc>
    </param>
    <param name="text" type="text">
      <doc lang="en">A template. A `&lt;text>` in it takes each player's language.</doc>
      <doc lang="zh">模板。其中的 `&lt;text>` 使用每个玩家自己的语言。</doc>
    </param>
    <param name="to" type="player" each="true">
      <doc lang="en">One player or many; without it, all.</doc>
      <doc lang="zh">一个或多个玩家，省略时为所有玩家。</doc>
    </param>
  </action>
  <action name="complete_objective" family="Players">
    <sentence lang="en">Mark {objective} as completed[ for {to}]</sentence>
    <sentence lang="zh">[为 {to} ]将 {objective} 标记为已完成</sentence>
    <doc lang="en">Ends an active objective as `completed`, and tells the game. An end is final until the objective is
      added again.</doc>
    <doc lang="zh">把进行中的任务目标结束为 `completed`，并通知游戏。结果在再次添加该目标之前不会改变。</doc>
    <param name="objective" type="objective">
      <doc lang="en">The objective.</doc>
      <doc lang="zh">任务目标。</doc>
    </param>
    <param name="to" type="player" each="true" optional="true">
      <doc lang="en">One player or many; without it, all who have the objective, present or not.</doc>
      <doc lang="zh">一个或多个玩家；省略时为所有拥有该目标的玩家，无论是否在场。</doc>
    </param>
  </action>
  <action name="fail_objective" family="Players">
    <sentence lang="en">Mark {objective} as failed[ for {to}]</sentence>
    <sentence lang="zh">[为 {to} ]将 {objective} 标记为已失败</sentence>
    <doc lang="en">Ends an active objective as `failed`, and tells the game. An end is final until the objective is
      added again.</doc>
    <doc lang="zh">把进行中的任务目标结束为 `failed`，并通知游戏。结果在再次添加该目标之前不会改变。</doc>
    <param name="objective" type="objective">
      <doc lang="en">The objective.</doc>
      <doc lang="zh">任务目标。</doc>
    </param>
    <param name="to" type="player" each="true" optional="true">
      <doc lang="en">One player or many; without it, all who have the objective, present or not.</doc>
      <doc lang="zh">一个或多个玩家；省略时为所有拥有该目标的玩家，无论是否在场。</doc>
    </param>
  </action>
  <action name="remove_objective" family="Players">
    <sentence lang="en">Remove {objective}[ from {to}]</sentence>
    <sentence lang="zh">[为 {to} ]移除 {objective}</sentence>
    <doc lang="en">Takes an objective away, ended or not, and tells the game. Its status is `unknown` again.</doc>
    <doc lang="zh">移除任务目标（无论是否已结束），并通知游戏。其状态恢复为 `unknown`。</doc>
    <param name="objective" type="objective">
      <doc lang="en">The objective.</doc>
      <doc lang="zh">任务目标。</doc>
    </param>
    <param name="to" type="player" each="true" optional="true">
      <doc lang="en">One player or many; without it, all who have the objective, present or not.</doc>
      <doc lang="zh">一个或多个玩家；省略时为所有拥有该目标的玩家，无论是否在场。</doc>
    </param>
  </action>
  <action name="show_progress" family="Players">
    <sentence lang="en">Show {done} of {total} for {objective}[, to {to}]</sentence>
    <sentence lang="zh">[向 {to} ]显示 {objective} 的进度 {done}/{total}</sentence>
    <doc lang="en">Shows how far an active objective has got. It doesn't end the objective.</doc>
    <doc lang="zh">显示进行中的任务目标的进度。不会结束该目标。</doc>
    <param name="objective" type="objective">
      <doc lang="en">The objective.</doc>
      <doc lang="zh">任务目标。</doc>
    </param>
    <param name="done" type="int">
      <doc lang="en">How much is done.</doc>
      <doc lang="zh">已完成的数量。</doc>
    </param>
    <param name="total" type="int">
      <doc lang="en">How much there is to do.</doc>
      <doc lang="zh">需要完成的总数。</doc>
    </param>
    <param name="to" type="player" each="true">
      <doc lang="en">One player or many; without it, all who are present and have the objective.</doc>
      <doc lang="zh">一个或多个玩家；省略时为所有在场且拥有该目标的玩家。</doc>
    </param>
  </action>
  <action name="defeat" family="Players">
    <sentence lang="en">Defeat {player}</sentence>
    <sentence lang="zh">判 {player} 失败</sentence>
    <doc lang="en">Sets `defeated`, tells the game and raises `player_defeated`, once for each player. The others play
      on, and its units and behaviors stay.</doc>
    <doc lang="zh">设置 `defeated`，通知游戏并引发 `player_defeated`，每个玩家只发生一次。其他玩家继续游戏；该玩家的单位和行为保留。</doc>
    <param name="player" type="player">
      <doc lang="en">The player.</doc>
      <doc lang="zh">玩家。</doc>
    </param>
  </action>
  <action name="show_button" family="Players">
    <sentence lang="en">Show {button}, labelled {text}[, to {to}]</sentence>
    <sentence lang="zh">[向 {to} ]显示 {button}，文字为 {text}</sentence>
    <doc lang="en">Asks the game to show a button. Pressing it raises `button_pressed`.</doc>
    <doc lang="zh">请求游戏显示一个按钮。按下它会引发 `button_pressed`。</doc>
    <param name="button" type="button">
      <doc lang="en">The button.</doc>
      <doc lang="zh">按钮。</doc>
    </param>
    <param name="text" type="text">
      <doc lang="en">A template. A `&lt;text>` in it takes each player's language.</doc>
      <doc lang="zh">模板。其中的 `&lt;text>` 使用每个玩家自己的语言。</doc>
    </param>
    <param name="to" type="player" each="true">
      <doc lang="en">One player or many; without it, all.</doc>
      <doc lang="zh">一个或多个玩家，省略时为所有玩家。</doc>
    </param>
  </action>
  <action name="hide_button" family="Players">
    <sentence lang="en">Hide {button}[ from {to}]</sentence>
    <sentence lang="zh">[对 {to} ]隐藏 {button}</sentence>
    <doc lang="en">Asks the game to take a button away.</doc>
    <doc lang="zh">请求游戏隐藏一个按钮。</doc>
    <param name="button" type="button">
      <doc lang="en">The button.</doc>
      <doc lang="zh">按钮。</doc>
    </param>
    <param name="to" type="player" each="true">
      <doc lang="en">One player or many; without it, all.</doc>
      <doc lang="zh">一个或多个玩家，省略时为所有玩家。</doc>
    </param>
  </action>
  <action name="set_alliance" family="Players">
    <sentence lang="en">Make {player} and {with} treat each other as {stance}</sentence>
    <sentence lang="zh">将 {player} 与 {with} 的关系设为 {stance}</sentence>
    <doc lang="en">Sets how two players stand to each other, both ways, whatever their teams.</doc>
    <doc lang="zh">设置两个玩家之间的关系，双向生效，优先于队伍。</doc>
    <param name="player" type="player">
      <doc lang="en">One player.</doc>
      <doc lang="zh">一方玩家。</doc>
    </param>
    <param name="with" type="player">
      <doc lang="en">The other.</doc>
      <doc lang="zh">另一方玩家。</doc>
    </param>
    <param name="stance" type="stance">
      <doc lang="en">How they stand.</doc>
      <doc lang="zh">双方的关系。</doc>
    </param>
  </action>
  <action name="end_game" family="Players">
    <sentence lang="en">End the game[, won by {winner}]</sentence>
    <sentence lang="zh">结束游戏[，获胜者为 {winner}]</sentence>
    <doc lang="en">Ends the game. This cascade is the last.</doc>
    <doc lang="zh">结束游戏。当前连锁是最后一个。</doc>
    <param name="winner" type="player" value="none">
      <doc lang="en">The player that wins, with its team.</doc>
      <doc lang="zh">获胜的玩家，连同其队伍。</doc>
    </param>
  </action>

  <action name="block_ground" family="Ground">
    <sentence lang="en">Block the ground in {region}</sentence>
    <sentence lang="zh">阻挡 {region} 内的地面</sentence>
    <doc lang="en">Asks the game to keep units from walking there, as when a door closes.</doc>
    <doc lang="zh">请求游戏禁止单位在此通行，例如关门。</doc>
    <param name="region" type="region">
      <doc lang="en">The region.</doc>
      <doc lang="zh">区域。</doc>
    </param>
  </action>
  <action name="clear_ground" family="Ground">
    <sentence lang="en">Clear the ground in {region}</sentence>
    <sentence lang="zh">开放 {region} 内的地面</sentence>
    <doc lang="en">Asks the game to let units walk there, as when a door opens.</doc>
    <doc lang="zh">请求游戏允许单位在此通行，例如开门。</doc>
    <param name="region" type="region">
      <doc lang="en">The region.</doc>
      <doc lang="zh">区域。</doc>
    </param>
  </action>

  <order name="move" family="Orders">
    <sentence lang="en">move to {to}</sentence>
    <sentence lang="zh">移动到 {to}</sentence>
    <doc lang="en">Walks to a point.</doc>
    <doc lang="zh">走到一个点。</doc>
    <param name="to" type="point">
      <doc lang="en">Where. A unit stands for its position when the order is given.</doc>
      <doc lang="zh">目的地。若给出单位，则取下达指令时它的位置。</doc>
    </param>
  </order>
  <order name="move_along" family="Orders">
    <sentence lang="en">move along {path}</sentence>
    <sentence lang="zh">沿 {path} 移动</sentence>
    <doc lang="en">Walks to each point in turn.</doc>
    <doc lang="zh">依次走到每一个点。</doc>
    <param name="path" type="point[]">
      <doc lang="en">A path, or a list of points.</doc>
      <doc lang="zh">路径，或点的列表。</doc>
    </param>
  </order>
  <order name="hold" family="Orders">
    <sentence lang="en">hold position[ for {for}]</sentence>
    <sentence lang="zh">原地待命[ {for}]</sentence>
    <doc lang="en">Stays put. If it is interrupted, it keeps its remaining time.</doc>
    <doc lang="zh">留在原地。被打断时保留剩余时间。</doc>
    <param name="for" type="duration" optional="true">
      <doc lang="en">How long; without it, for ever.</doc>
      <doc lang="zh">时长，省略时一直持续。</doc>
    </param>
  </order>
  <order name="attack" family="Orders">
    <sentence lang="en">attack {target}</sentence>
    <sentence lang="zh">攻击 {target}</sentence>
    <doc lang="en">Closes to range and strikes, until the target is gone. It fails if the target is gone at its
      start.</doc>
    <doc lang="zh">接近到攻击距离内并持续攻击，直到目标消失。开始时目标已消失则失败。</doc>
    <param name="target" type="unit">
      <doc lang="en">The unit to attack.</doc>
      <doc lang="zh">要攻击的单位。</doc>
    </param>
  </order>
  <order name="attack_move" family="Orders">
    <sentence lang="en">attack-move to {to}</sentence>
    <sentence lang="zh">攻击移动到 {to}</sentence>
    <doc lang="en">Walks to a point, and fights the enemies that it meets.</doc>
    <doc lang="zh">走向一个点，途中与遇到的敌人交战。</doc>
    <param name="to" type="point">
      <doc lang="en">Where.</doc>
      <doc lang="zh">目的地。</doc>
    </param>
  </order>
  <order name="follow" family="Orders">
    <sentence lang="en">follow {target}</sentence>
    <sentence lang="zh">跟随 {target}</sentence>
    <doc lang="en">Stays near a unit until that is gone. It fails if the target is gone at its start.</doc>
    <doc lang="zh">跟随一个单位，直到它消失。开始时目标已消失则失败。</doc>
    <param name="target" type="unit">
      <doc lang="en">The unit to follow.</doc>
      <doc lang="zh">要跟随的单位。</doc>
    </param>
  </order>
  <order name="patrol" family="Orders">
    <sentence lang="en">patrol along {path}</sentence>
    <sentence lang="zh">沿 {path} 巡逻</sentence>
    <doc lang="en">Walks the points over and over, until it is cancelled.</doc>
    <doc lang="zh">沿这些点反复行走，直到被取消。</doc>
    <param name="path" type="point[]">
      <doc lang="en">A path, or a list of points.</doc>
      <doc lang="zh">路径，或点的列表。</doc>
    </param>
  </order>

  <function name="min" type="number" family="Numbers">
    <sentence lang="en">the smaller of {a} and {b}</sentence>
    <sentence lang="zh">{a} 与 {b} 中较小的一个</sentence>
    <doc lang="en">The smaller of two numbers or durations.</doc>
    <doc lang="zh">两个数或时长中较小的一个。</doc>
    <param name="a" type="number">
      <doc lang="en">One value.</doc>
      <doc lang="zh">一个值。</doc>
    </param>
    <param name="b" type="number">
      <doc lang="en">The other.</doc>
      <doc lang="zh">另一个值。</doc>
    </param>
  </function>
  <function name="max" type="number" family="Numbers">
    <sentence lang="en">the larger of {a} and {b}</sentence>
    <sentence lang="zh">{a} 与 {b} 中较大的一个</sentence>
    <doc lang="en">The larger of two numbers or durations.</doc>
    <doc lang="zh">两个数或时长中较大的一个。</doc>
    <param name="a" type="number">
      <doc lang="en">One value.</doc>
      <doc lang="zh">一个值。</doc>
    </param>
    <param name="b" type="number">
      <doc lang="en">The other.</doc>
      <doc lang="zh">另一个值。</doc>
    </param>
  </function>
  <function name="abs" type="number" family="Numbers">
    <sentence lang="en">the absolute value of {x}</sentence>
    <sentence lang="zh">{x} 的绝对值</sentence>
    <doc lang="en">A number or duration without its sign.</doc>
    <doc lang="zh">去掉符号后的数或时长。</doc>
    <param name="x" type="number">
      <doc lang="en">The value.</doc>
      <doc lang="zh">数值。</doc>
    </param>
  </function>
  <function name="clamp" type="number" family="Numbers">
    <sentence lang="en">{x}, kept within {low} and {high}</sentence>
    <sentence lang="zh">限制在 {low} 与 {high} 之间的 {x}</sentence>
    <doc lang="en">The value, or the bound that it has passed.</doc>
    <doc lang="zh">该值本身；若越界则取相应的边界。</doc>
    <param name="x" type="number">
      <doc lang="en">The value.</doc>
      <doc lang="zh">数值。</doc>
    </param>
    <param name="low" type="number">
      <doc lang="en">The lower bound.</doc>
      <doc lang="zh">下限。</doc>
    </param>
    <param name="high" type="number">
      <doc lang="en">The upper bound.</doc>
      <doc lang="zh">上限。</doc>
    </param>
  </function>
  <function name="floor" type="int" family="Numbers">
    <sentence lang="en">{x} rounded down</sentence>
    <sentence lang="zh">{x} 向下取整</sentence>
    <doc lang="en">The largest int that isn't above it.</doc>
    <doc lang="zh">不大于它的最大整数。</doc>
    <param name="x" type="real">
      <doc lang="en">The number.</doc>
      <doc lang="zh">数值。</doc>
    </param>
  </function>
  <function name="ceil" type="int" family="Numbers">
    <sentence lang="en">{x} rounded up</sentence>
    <sentence lang="zh">{x} 向上取整</sentence>
    <doc lang="en">The smallest int that isn't below it.</doc>
    <doc lang="zh">不小于它的最小整数。</doc>
    <param name="x" type="real">
      <doc lang="en">The number.</doc>
      <doc lang="zh">数值。</doc>
    </param>
  </function>
  <function name="round" type="int" family="Numbers">
    <sentence lang="en">{x} rounded</sentence>
    <sentence lang="zh">{x} 四舍五入</sentence>
    <doc lang="en">The nearest int; a half goes away from zero.</doc>
    <doc lang="zh">最接近的整数；恰在中间时远离零。</doc>
    <param name="x" type="real">
      <doc lang="en">The number.</doc>
      <doc lang="zh">数值。</doc>
    </param>
  </function>
  <function name="sqrt" type="real" family="Numbers">
    <sentence lang="en">the square root of {x}</sentence>
    <sentence lang="zh">{x} 的平方根</sentence>
    <doc lang="en">The square root, to four places.</doc>
    <doc lang="zh">平方根，保留四位小数。</doc>
    <param name="x" type="real">
      <doc lang="en">A number that isn't negative.</doc>
      <doc lang="zh">非负数。</doc>
    </param>
  </function>
  <function name="sin" type="real" family="Numbers">
    <sentence lang="en">the sine of {angle}</sentence>
    <sentence lang="zh">{angle} 的正弦</sentence>
    <doc lang="en">The sine, to four places.</doc>
    <doc lang="zh">正弦，保留四位小数。</doc>
    <param name="angle" type="real">
      <doc lang="en">In degrees.</doc>
      <doc lang="zh">角度，单位为度。</doc>
    </param>
  </function>
  <function name="cos" type="real" family="Numbers">
    <sentence lang="en">the cosine of {angle}</sentence>
    <sentence lang="zh">{angle} 的余弦</sentence>
    <doc lang="en">The cosine, to four places.</doc>
    <doc lang="zh">余弦，保留四位小数。</doc>
    <param name="angle" type="real">
      <doc lang="en">In degrees.</doc>
      <doc lang="zh">角度，单位为度。</doc>
    </param>
  </function>

  <function name="random" type="number" reads="random" family="Chance">
    <sentence lang="en">a random value from {a} to {b}</sentence>
    <sentence lang="zh">{a} 到 {b} 之间的随机值</sentence>
    <doc lang="en">A random int, real or duration, with both ends included.</doc>
    <doc lang="zh">随机的整数、实数或时长，包含两端。</doc>
    <param name="a" type="number">
      <doc lang="en">The least.</doc>
      <doc lang="zh">最小值。</doc>
    </param>
    <param name="b" type="number">
      <doc lang="en">The most.</doc>
      <doc lang="zh">最大值。</doc>
    </param>
  </function>
  <function name="percent_chance" type="bool" reads="random" family="Chance">
    <sentence lang="en">a chance of {percent} in 100 comes up</sentence>
    <sentence lang="zh">命中 {percent}% 的几率</sentence>
    <doc lang="en">True this many times in a hundred, on average.</doc>
    <doc lang="zh">平均每一百次中有这么多次为真。</doc>
    <param name="percent" type="real">
      <doc lang="en">From 0 to 100.</doc>
      <doc lang="zh">从 0 到 100。</doc>
    </param>
  </function>
  <function name="pick" type="T" reads="random" family="Chance">
    <sentence lang="en">a random member of {from}</sentence>
    <sentence lang="zh">{from} 中的随机一个</sentence>
    <doc lang="en">One member, at random. Of nothing it is `none`, or a run error for a type that has no `none`.</doc>
    <doc lang="zh">随机取一个成员。没有成员时为 `none`；若该类型没有 `none`，则是运行错误。</doc>
    <param name="from" type="T[]">
      <doc lang="en">A list, group, set of players, table or path.</doc>
      <doc lang="zh">列表、单位组、玩家集合、表或路径。</doc>
    </param>
  </function>
  <function name="random_point" type="point" reads="random" family="Chance">
    <sentence lang="en">a random point in {region}</sentence>
    <sentence lang="zh">{region} 内的随机点</sentence>
    <doc lang="en">A point inside a region, spread evenly over its area.</doc>
    <doc lang="zh">区域内的一个点，按面积均匀分布。</doc>
    <param name="region" type="region">
      <doc lang="en">The region.</doc>
      <doc lang="zh">区域。</doc>
    </param>
  </function>

  <function name="point" type="point" family="Places">
    <sentence lang="en">the point ({x}, {y}[, {z}])</sentence>
    <sentence lang="zh">点 ({x}, {y}[, {z}])</sentence>
    <doc lang="en">Makes a point. Coordinates lie within ±100,000.</doc>
    <doc lang="zh">生成一个点。坐标范围为 ±100,000。</doc>
    <param name="x" type="real">
      <doc lang="en">Its x.</doc>
      <doc lang="zh">x 坐标。</doc>
    </param>
    <param name="y" type="real">
      <doc lang="en">Its y.</doc>
      <doc lang="zh">y 坐标。</doc>
    </param>
    <param name="z" type="real" value="0">
      <doc lang="en">A height, which distances and regions ignore.</doc>
      <doc lang="zh">高度，不影响距离和区域。</doc>
    </param>
  </function>
  <function name="distance" type="real" family="Places">
    <sentence lang="en">the distance from {from} to {to}</sentence>
    <sentence lang="zh">{from} 到 {to} 的距离</sentence>
    <doc lang="en">The straight distance on the plane, ignoring z.</doc>
    <doc lang="zh">平面上的直线距离，不计 z。</doc>
    <param name="from" type="point">
      <doc lang="en">A point, or a unit for its position.</doc>
      <doc lang="zh">一个点；也可以是单位，代表它的位置。</doc>
    </param>
    <param name="to" type="point">
      <doc lang="en">Another.</doc>
      <doc lang="zh">另一个点或单位。</doc>
    </param>
  </function>
  <function name="angle" type="real" family="Places">
    <sentence lang="en">the angle from {from} to {to}</sentence>
    <sentence lang="zh">从 {from} 到 {to} 的角度</sentence>
    <doc lang="en">The direction, in degrees anticlockwise from +x.</doc>
    <doc lang="zh">方向，以度为单位，从 +x 轴起逆时针计量。</doc>
    <param name="from" type="point">
      <doc lang="en">A point, or a unit for its position.</doc>
      <doc lang="zh">一个点；也可以是单位，代表它的位置。</doc>
    </param>
    <param name="to" type="point">
      <doc lang="en">Another.</doc>
      <doc lang="zh">另一个点或单位。</doc>
    </param>
  </function>
  <function name="offset" type="point" family="Places">
    <sentence lang="en">{point} moved by {distance} towards {angle} degrees</sentence>
    <sentence lang="zh">{point} 朝 {angle} 度方向偏移 {distance}</sentence>
    <doc lang="en">The point at a distance and in a direction from another.</doc>
    <doc lang="zh">从一个点沿某方向偏移一段距离得到的点。</doc>
    <param name="point" type="point">
      <doc lang="en">A point, or a unit for its position.</doc>
      <doc lang="zh">一个点；也可以是单位，代表它的位置。</doc>
    </param>
    <param name="distance" type="real">
      <doc lang="en">How far.</doc>
      <doc lang="zh">距离。</doc>
    </param>
    <param name="angle" type="real">
      <doc lang="en">In degrees, anticlockwise from +x.</doc>
      <doc lang="zh">角度，以度为单位，从 +x 轴起逆时针计量。</doc>
    </param>
  </function>
  <function name="center" type="point" family="Places">
    <sentence lang="en">the center of {region}</sentence>
    <sentence lang="zh">{region} 的中心</sentence>
    <doc lang="en">The middle of the box round a region.</doc>
    <doc lang="zh">区域外接矩形的中心。</doc>
    <param name="region" type="region">
      <doc lang="en">The region.</doc>
      <doc lang="zh">区域。</doc>
    </param>
  </function>
  <function name="circle" type="region" reads="world" family="Places">
    <sentence lang="en">a circle of radius {radius} round {center}</sentence>
    <sentence lang="zh">以 {center} 为圆心、半径为 {radius} 的圆</sentence>
    <doc lang="en">Makes a region. It raises `unit_enters` and `unit_leaves` while a variable filter is bound to it, but
      no enter for units already inside.</doc>
    <doc lang="zh">生成一个区域。有变量筛选器绑定到它时会引发 `unit_enters` 和 `unit_leaves`，但已在其中的单位不引发进入。</doc>
    <param name="center" type="point">
      <doc lang="en">A point, or a unit for its position.</doc>
      <doc lang="zh">一个点；也可以是单位，代表它的位置。</doc>
    </param>
    <param name="radius" type="real">
      <doc lang="en">Its radius.</doc>
      <doc lang="zh">半径。</doc>
    </param>
  </function>
  <function name="rect" type="region" reads="world" family="Places">
    <sentence lang="en">a rectangle of {width} by {height} from {corner}</sentence>
    <sentence lang="zh">从 {corner} 起、宽 {width} 高 {height} 的矩形</sentence>
    <doc lang="en">Makes a region, which raises events as one from `circle` does.</doc>
    <doc lang="zh">生成一个区域，引发事件的方式与 `circle` 相同。</doc>
    <param name="corner" type="point">
      <doc lang="en">Its lowest corner.</doc>
      <doc lang="zh">坐标最小的顶点。</doc>
    </param>
    <param name="width" type="real">
      <doc lang="en">Its size along x.</doc>
      <doc lang="zh">x 方向的尺寸。</doc>
    </param>
    <param name="height" type="real">
      <doc lang="en">Its size along y.</doc>
      <doc lang="zh">y 方向的尺寸。</doc>
    </param>
  </function>

  <function name="count" type="int" family="Groups">
    <sentence lang="en">the number of {of}</sentence>
    <sentence lang="zh">{of} 的数量</sentence>
    <doc lang="en">How many members it has.</doc>
    <doc lang="zh">成员的个数。</doc>
    <param name="of" type="T[]">
      <doc lang="en">A list, group, set of players, table or path.</doc>
      <doc lang="zh">列表、单位组、玩家集合、表或路径。</doc>
    </param>
  </function>
  <function name="first" type="T" family="Groups">
    <sentence lang="en">the first of {of}</sentence>
    <sentence lang="zh">{of} 的第一个成员</sentence>
    <doc lang="en">Its first member. Of nothing it is `none`, or a run error for a type that has no `none`.</doc>
    <doc lang="zh">第一个成员。没有成员时为 `none`；若该类型没有 `none`，则是运行错误。</doc>
    <param name="of" type="T[]">
      <doc lang="en">A list, group, set of players, table or path.</doc>
      <doc lang="zh">列表、单位组、玩家集合、表或路径。</doc>
    </param>
  </function>
  <function name="lowest" type="T" family="Groups">
    <sentence lang="en">the member of {from} with the lowest {by}</sentence>
    <sentence lang="zh">{from} 中 {by} 最小的成员</sentence>
    <doc lang="en">The member for which a number is smallest; of several, the first. Of nothing it is like `first`.</doc>
    <doc lang="zh">使某个数值最小的成员；并列时取靠前的。没有成员时与 `first` 相同。</doc>
    <param name="from" type="T[]">
      <doc lang="en">A list, group, set of players, table or path.</doc>
      <doc lang="zh">列表、单位组、玩家集合、表或路径。</doc>
    </param>
    <param name="by" type="number">
      <doc lang="en">Worked out for each member, which it calls `it`: `it.life_percent`.</doc>
      <doc lang="zh">对每个成员求值，其中 `it` 表示该成员，如 `it.life_percent`。</doc>
    </param>
  </function>
  <function name="highest" type="T" family="Groups">
    <sentence lang="en">the member of {from} with the highest {by}</sentence>
    <sentence lang="zh">{from} 中 {by} 最大的成员</sentence>
    <doc lang="en">The member for which a number is greatest; of several, the first. Of nothing it is like `first`.</doc>
    <doc lang="zh">使某个数值最大的成员；并列时取靠前的。没有成员时与 `first` 相同。</doc>
    <param name="from" type="T[]">
      <doc lang="en">A list, group, set of players, table or path.</doc>
      <doc lang="zh">列表、单位组、玩家集合、表或路径。</doc>
    </param>
    <param name="by" type="number">
      <doc lang="en">Worked out for each member, which it calls `it`: `it.life_percent`.</doc>
      <doc lang="zh">对每个成员求值，其中 `it` 表示该成员，如 `it.life_percent`。</doc>
    </param>
  </function>
  <function name="sum" type="number" family="Groups">
    <sentence lang="en">the sum over {from}[ of {by}]</sentence>
    <sentence lang="zh">{from} [中 {by} ]的总和</sentence>
    <doc lang="en">Adds up a number for each member. Of nothing it is 0.</doc>
    <doc lang="zh">把每个成员的某个数值加起来。没有成员时为 0。</doc>
    <param name="from" type="T[]">
      <doc lang="en">A list, group, set of players, table or path.</doc>
      <doc lang="zh">列表、单位组、玩家集合、表或路径。</doc>
    </param>
    <param name="by" type="number" optional="true">
      <doc lang="en">Worked out for each member, which it calls `it`: `it.life`. Without it, the member itself.</doc>
      <doc lang="zh">对每个成员求值，其中 `it` 表示该成员，如 `it.life`。省略时为成员本身。</doc>
    </param>
  </function>
  <function name="sorted" type="T[]" family="Groups">
    <sentence lang="en">{from} in rising order[ of {by}]</sentence>
    <sentence lang="zh">[按 {by} ]升序排列的 {from}</sentence>
    <doc lang="en">A list of the members, the lowest first. Those that are equal keep their order.</doc>
    <doc lang="zh">由全部成员组成的列表，从小到大排列；相等的成员保持原有顺序。</doc>
    <param name="from" type="T[]">
      <doc lang="en">A list, group, set of players, table or path.</doc>
      <doc lang="zh">列表、单位组、玩家集合、表或路径。</doc>
    </param>
    <param name="by" type="T" optional="true">
      <doc lang="en">A number, duration, option or text for each member, which it calls `it`. `-it.life` puts the
        highest first. Without it, the member itself.</doc>
      <doc lang="zh">对每个成员求出的数值、时长、选项或文本，其中 `it` 表示该成员；`-it.life` 表示从大到小。省略时为成员本身。</doc>
    </param>
  </function>
  <function name="each" type="T[]" family="Groups">
    <sentence lang="en">{value} for each member of {from}</sentence>
    <sentence lang="zh">{from} 中每个成员的 {value}</sentence>
    <doc lang="en">A list with a value for each member. `pack.life` is short for `each(pack, it.life)`.</doc>
    <doc lang="zh">由每个成员对应的值组成的列表。`pack.life` 是 `each(pack, it.life)` 的简写。</doc>
    <param name="from" type="T[]">
      <doc lang="en">A list, group, set of players, table or path.</doc>
      <doc lang="zh">列表、单位组、玩家集合、表或路径。</doc>
    </param>
    <param name="value" type="T">
      <doc lang="en">Worked out for each member, which it calls `it`.</doc>
      <doc lang="zh">对每个成员求值，其中 `it` 表示该成员。</doc>
    </param>
  </function>
  <function name="shuffled" type="T[]" reads="random" family="Groups">
    <sentence lang="en">{from} in random order</sentence>
    <sentence lang="zh">随机打乱的 {from}</sentence>
    <doc lang="en">A list of the members in a random order.</doc>
    <doc lang="zh">由全部成员按随机顺序组成的列表。</doc>
    <param name="from" type="T[]">
      <doc lang="en">A list, group, set of players, table or path.</doc>
      <doc lang="zh">列表、单位组、玩家集合、表或路径。</doc>
    </param>
  </function>
  <function name="take" type="T[]" family="Groups">
    <sentence lang="en">the first {count} of {from}</sentence>
    <sentence lang="zh">{from} 的前 {count} 个</sentence>
    <doc lang="en">A list of the first members, or of all if there are no more.</doc>
    <doc lang="zh">由最前面的若干成员组成的列表；成员不够时取全部。</doc>
    <param name="from" type="T[]">
      <doc lang="en">A list, group, set of players, table or path.</doc>
      <doc lang="zh">列表、单位组、玩家集合、表或路径。</doc>
    </param>
    <param name="count" type="int">
      <doc lang="en">How many. 0 or less gives none.</doc>
      <doc lang="zh">数量。小于等于 0 时为空列表。</doc>
    </param>
  </function>
  <function name="index_of" type="int" family="Groups">
    <sentence lang="en">the index of {value} in {from}</sentence>
    <sentence lang="zh">{value} 在 {from} 中的下标</sentence>
    <doc lang="en">Where a value first stands, counting from 0; -1 if it is not there.</doc>
    <doc lang="zh">某个值第一次出现的位置，从 0 开始；不存在时为 -1。</doc>
    <param name="from" type="T[]">
      <doc lang="en">A list, group, set of players, table or path.</doc>
      <doc lang="zh">列表、单位组、玩家集合、表或路径。</doc>
    </param>
    <param name="value" type="T">
      <doc lang="en">What to look for.</doc>
      <doc lang="zh">要查找的值。</doc>
    </param>
  </function>
  <function name="joined" type="T[]" family="Groups">
    <sentence lang="en">{first} followed by {second}</sentence>
    <sentence lang="zh">{first} 后接 {second}</sentence>
    <doc lang="en">The members of one list and then those of another. It is also written `first + second`.</doc>
    <doc lang="zh">先是一个列表的成员，再是另一个列表的成员。也可写作 `first + second`。</doc>
    <param name="first" type="T[]">
      <doc lang="en">A list, group, set of players or path.</doc>
      <doc lang="zh">列表、单位组、玩家集合或路径。</doc>
    </param>
    <param name="second" type="T[]">
      <doc lang="en">Another with members of the same type.</doc>
      <doc lang="zh">成员类型相同的另一个。</doc>
    </param>
  </function>
  <function name="tags_of" type="tag[]" family="Groups">
    <sentence lang="en">the tags of {type}</sentence>
    <sentence lang="zh">{type} 的标签</sentence>
    <doc lang="en">A unit type's tags. It is also written `wolf.tags`, or for a unit `fang.tags`.</doc>
    <doc lang="zh">单位类型的全部标签。也可写作 `wolf.tags`，对单位则写作 `fang.tags`。</doc>
    <param name="type" type="unit_type">
      <doc lang="en">The unit type. `none` has no tags.</doc>
      <doc lang="zh">单位类型。`none` 没有标签。</doc>
    </param>
  </function>
  <function name="plural" type="text" family="Players">
    <sentence lang="en">{one} or {other}[, for none {zero}][, for two {two}][, for a few {few}][, for many {many}], as fits {count}</sentence>
    <sentence lang="zh">按 {count} 选用 {one} 或 {other}[，零个时用 {zero}][，两个时用 {two}][，少量时用 {few}][，大量时用 {many}]</sentence>
    <doc lang="en">The form of a word that fits a number, by the rules of the `&lt;in>` that it stands in, or else those
      of English.</doc>
    <doc lang="zh">与数量相配的词形，按所在 `&lt;in>` 的语言规则选择；不在其中时按英语规则。</doc>
    <param name="count" type="real">
      <doc lang="en">The number.</doc>
      <doc lang="zh">数量。</doc>
    </param>
    <param name="one" type="text">
      <doc lang="en">The singular.</doc>
      <doc lang="zh">单数形式。</doc>
    </param>
    <param name="other" type="text">
      <doc lang="en">The form for any number that has none of its own.</doc>
      <doc lang="zh">其余数量使用的形式。</doc>
    </param>
    <param name="zero" type="text" value="">
      <doc lang="en">The form for 0, in any language.</doc>
      <doc lang="zh">数量为 0 时的形式，任何语言都可使用。</doc>
    </param>
    <param name="two" type="text" value="">
      <doc lang="en">The dual, as in Arabic.</doc>
      <doc lang="zh">双数形式，如阿拉伯语。</doc>
    </param>
    <param name="few" type="text" value="">
      <doc lang="en">The form for a few, as 2 to 4 in Russian.</doc>
      <doc lang="zh">少量时的形式，如俄语中的 2 到 4。</doc>
    </param>
    <param name="many" type="text" value="">
      <doc lang="en">The form for many, as 5 to 20 in Russian. Without it, `other`.</doc>
      <doc lang="zh">大量时的形式，如俄语中的 5 到 20。省略时用 `other`。</doc>
    </param>
  </function>
  <function name="mm_ss" type="text" family="Players">
    <sentence lang="en">{time} as minutes and seconds</sentence>
    <sentence lang="zh">以“分:秒”表示的 {time}</sentence>
    <doc lang="en">A duration as a clock shows it: `01:30`. A part of a second is dropped.</doc>
    <doc lang="zh">以时钟的形式表示时长：`01:30`。不足一秒的部分被舍去。</doc>
    <param name="time" type="duration">
      <doc lang="en">The duration.</doc>
      <doc lang="zh">时长。</doc>
    </param>
  </function>
  <function name="options" type="T[]" family="Groups">
    <sentence lang="en">the options of {of}</sentence>
    <sentence lang="zh">{of} 的全部选项</sentence>
    <doc lang="en">A constant list of a preset's options, in their order.</doc>
    <doc lang="zh">由预设的全部选项按顺序组成的常量列表。</doc>
    <param name="of" type="name">
      <doc lang="en">The name of a preset; or `unit_type` or `tag`, for all of those.</doc>
      <doc lang="zh">预设的名字；也可以是 `unit_type` 或 `tag`，表示全部单位类型或标签。</doc>
    </param>
  </function>
  <function name="units_in" type="group" reads="world" family="Groups">
    <sentence lang="en">the units in {region}</sentence>
    <sentence lang="zh">{region} 内的单位</sentence>
    <doc lang="en">The living, unhidden units in a region, in order of creation.</doc>
    <doc lang="zh">区域内存活且未隐藏的单位，按创建顺序排列。</doc>
    <param name="region" type="region">
      <doc lang="en">The region.</doc>
      <doc lang="zh">区域。</doc>
    </param>
  </function>
  <function name="units_of" type="group" reads="world" native="units_of_player" family="Groups">
    <sentence lang="en">the units of {player}</sentence>
    <sentence lang="zh">{player} 的单位</sentence>
    <doc lang="en">The living units that a player owns, in order of creation.</doc>
    <doc lang="zh">某玩家拥有的存活单位，按创建顺序排列。</doc>
    <param name="player" type="player">
      <doc lang="en">The player.</doc>
      <doc lang="zh">玩家。</doc>
    </param>
  </function>
  <function name="units_of" type="group" reads="world" native="units_of_type" family="Groups">
    <sentence lang="en">the units of type {type}</sentence>
    <sentence lang="zh">类型为 {type} 的单位</sentence>
    <doc lang="en">The living units of a type, in order of creation.</doc>
    <doc lang="zh">某类型的存活单位，按创建顺序排列。</doc>
    <param name="type" type="unit_type">
      <doc lang="en">The unit type.</doc>
      <doc lang="zh">单位类型。</doc>
    </param>
  </function>
  <function name="units_of" type="group" reads="world" native="units_of_tag" family="Groups">
    <sentence lang="en">the units tagged {tag}</sentence>
    <sentence lang="zh">带有标签 {tag} 的单位</sentence>
    <doc lang="en">The living units whose type has a tag, in order of creation.</doc>
    <doc lang="zh">类型带有某标签的存活单位，按创建顺序排列。</doc>
    <param name="tag" type="tag">
      <doc lang="en">The tag.</doc>
      <doc lang="zh">标签。</doc>
    </param>
  </function>
  <function name="all_units" type="group" reads="world" family="Groups">
    <sentence lang="en">all units</sentence>
    <sentence lang="zh">所有单位</sentence>
    <doc lang="en">Every living unit, in order of creation.</doc>
    <doc lang="zh">所有存活的单位，按创建顺序排列。</doc>
  </function>
  <function name="units_near" type="group" reads="crowd" family="Groups">
    <sentence lang="en">the units within {range} of {point}</sentence>
    <sentence lang="zh">{point} 周围 {range} 以内的单位</sentence>
    <doc lang="en">The living, unhidden units within range, in order of creation.</doc>
    <doc lang="zh">范围内存活且未隐藏的单位，按创建顺序排列。</doc>
    <param name="point" type="point">
      <doc lang="en">A point, or a unit for its position.</doc>
      <doc lang="zh">一个点；也可以是单位，代表它的位置。</doc>
    </param>
    <param name="range" type="real">
      <doc lang="en">The distance.</doc>
      <doc lang="zh">距离。</doc>
    </param>
  </function>
  <function name="nearest_unit" type="unit" reads="unwatched" family="Groups">
    <sentence lang="en">the unit nearest to {point}</sentence>
    <sentence lang="zh">离 {point} 最近的单位</sentence>
    <doc lang="en">The nearest living, unhidden unit, or `none`. Of equals, the one created first.</doc>
    <doc lang="zh">最近的存活且未隐藏的单位，没有则为 `none`。距离相同时取先创建的。</doc>
    <param name="point" type="point">
      <doc lang="en">A point, or a unit for its position.</doc>
      <doc lang="zh">一个点；也可以是单位，代表它的位置。</doc>
    </param>
  </function>
  <function name="nearest_unit" type="unit" reads="unwatched" native="nearest_unit_of" family="Groups">
    <sentence lang="en">the unit of {group} nearest to {point}</sentence>
    <sentence lang="zh">{group} 中离 {point} 最近的单位</sentence>
    <doc lang="en">The nearest unhidden unit of a group, or `none`. Of equals, the one created first.</doc>
    <doc lang="zh">单位组中最近的未隐藏单位，没有则为 `none`。距离相同时取先创建的。</doc>
    <param name="point" type="point">
      <doc lang="en">A point, or a unit for its position.</doc>
      <doc lang="zh">一个点；也可以是单位，代表它的位置。</doc>
    </param>
    <param name="group" type="group">
      <doc lang="en">The units to choose from.</doc>
      <doc lang="zh">候选的单位。</doc>
    </param>
  </function>
  <function name="enemies" type="group" reads="world" family="Groups">
    <sentence lang="en">the enemy units of {player}</sentence>
    <sentence lang="zh">{player} 的敌方单位</sentence>
    <doc lang="en">The living units of a player's enemies, in order of creation.</doc>
    <doc lang="zh">某玩家的敌人所拥有的存活单位，按创建顺序排列。</doc>
    <param name="player" type="player">
      <doc lang="en">The player.</doc>
      <doc lang="zh">玩家。</doc>
    </param>
  </function>

  <function name="players" type="player[]" reads="world" family="Players">
    <sentence lang="en">all players</sentence>
    <sentence lang="zh">所有玩家</sentence>
    <doc lang="en">The players who are present.</doc>
    <doc lang="zh">当前在场的玩家。</doc>
  </function>
  <function name="is_enemy" type="bool" reads="world" family="Players">
    <sentence lang="en">{player} is an enemy of {other}</sentence>
    <sentence lang="zh">{player} 是 {other} 的敌人</sentence>
    <doc lang="en">Players are enemies unless they share a team or one is neutral. `&lt;set_alliance>` overrides
      that.</doc>
    <doc lang="zh">除非同属一队或其中一方中立，玩家之间互为敌人。`&lt;set_alliance>` 的设置优先。</doc>
    <param name="player" type="player">
      <doc lang="en">One player.</doc>
      <doc lang="zh">一方玩家。</doc>
    </param>
    <param name="other" type="player">
      <doc lang="en">The other.</doc>
      <doc lang="zh">另一方玩家。</doc>
    </param>
  </function>
  <function name="is_ally" type="bool" reads="world" family="Players">
    <sentence lang="en">{player} is an ally of {other}</sentence>
    <sentence lang="zh">{player} 是 {other} 的盟友</sentence>
    <doc lang="en">Players are allies if they share a team, and each is its own. `&lt;set_alliance>` overrides
      teams.</doc>
    <doc lang="zh">同属一队的玩家互为盟友，玩家也是自己的盟友。`&lt;set_alliance>` 的设置优先于队伍。</doc>
    <param name="player" type="player">
      <doc lang="en">One player.</doc>
      <doc lang="zh">一方玩家。</doc>
    </param>
    <param name="other" type="player">
      <doc lang="en">The other.</doc>
      <doc lang="zh">另一方玩家。</doc>
    </param>
  </function>
  <function name="status" type="objective_status" reads="world" family="Players">
    <sentence lang="en">the status of {objective}</sentence>
    <sentence lang="zh">{objective} 的状态</sentence>
    <doc lang="en">`active` if anyone's is, and else its latest end.</doc>
    <doc lang="zh">只要有玩家的该目标仍在进行即为 `active`，否则为最近一次的结果。</doc>
    <param name="objective" type="objective">
      <doc lang="en">The objective.</doc>
      <doc lang="zh">任务目标。</doc>
    </param>
  </function>
  <function name="status" type="objective_status" reads="world" native="status_for" family="Players">
    <sentence lang="en">the status of {objective} for {player}</sentence>
    <sentence lang="zh">{player} 的 {objective} 的状态</sentence>
    <doc lang="en">How far one player has got with an objective.</doc>
    <doc lang="zh">某个玩家的任务目标的状态。</doc>
    <param name="objective" type="objective">
      <doc lang="en">The objective.</doc>
      <doc lang="zh">任务目标。</doc>
    </param>
    <param name="player" type="player">
      <doc lang="en">The player.</doc>
      <doc lang="zh">玩家。</doc>
    </param>
  </function>
  <function name="today" type="int" reads="unwatched" family="Timers">
    <sentence lang="en">today's number</sentence>
    <sentence lang="zh">今天的序号</sentence>
    <doc lang="en">The days since 1 January 1970, by the game's calendar. Unlike `now`, it means the same in every
      world.</doc>
    <doc lang="zh">按游戏的日历，自 1970 年 1 月 1 日起的天数。与 `now` 不同，它在每个世界中含义相同。</doc>
  </function>
  <function name="time_of_day" type="duration" reads="unwatched" family="Timers">
    <sentence lang="en">the time of day</sentence>
    <sentence lang="zh">当天的时刻</sentence>
    <doc lang="en">The time since midnight, by the game's calendar.</doc>
    <doc lang="zh">按游戏的日历，自午夜起经过的时间。</doc>
  </function>
  <function name="day_of_week" type="weekday" reads="unwatched" family="Timers">
    <sentence lang="en">the day of the week</sentence>
    <sentence lang="zh">今天是星期几</sentence>
    <doc lang="en">Which day it is, by the game's calendar.</doc>
    <doc lang="zh">按游戏的日历，今天是一周中的哪一天。</doc>
  </function>

  <function name="is_enabled" type="bool" reads="world" family="State">
    <sentence lang="en">{trigger} is on</sentence>
    <sentence lang="zh">{trigger} 已启用</sentence>
    <doc lang="en">Whether a trigger is switched on. That is true also for a trigger of another phase, though no event reaches it.</doc>
    <doc lang="zh">触发器是否已启用。属于其他阶段的触发器虽然收不到事件，也算已启用。</doc>
    <param name="trigger" type="trigger">
      <doc lang="en">The trigger.</doc>
      <doc lang="zh">触发器。</doc>
    </param>
  </function>
  <function name="is_running" type="bool" reads="world" family="State">
    <sentence lang="en">{trigger} is running</sentence>
    <sentence lang="zh">{trigger} 正在运行</sentence>
    <doc lang="en">Whether a run of a trigger is alive.</doc>
    <doc lang="zh">触发器是否有尚未结束的运行。</doc>
    <param name="trigger" type="trigger">
      <doc lang="en">The trigger.</doc>
      <doc lang="zh">触发器。</doc>
    </param>
  </function>
  <function name="is_running" type="bool" reads="world" native="timer_is_running" family="State">
    <sentence lang="en">{timer} is running</sentence>
    <sentence lang="zh">{timer} 正在计时</sentence>
    <doc lang="en">Whether a timer is counting down.</doc>
    <doc lang="zh">计时器是否正在计时。</doc>
    <param name="timer" type="timer">
      <doc lang="en">The timer.</doc>
      <doc lang="zh">计时器。</doc>
    </param>
  </function>
  <function name="remaining" type="duration" reads="unwatched" family="State">
    <sentence lang="en">the time left on {timer}</sentence>
    <sentence lang="zh">{timer} 的剩余时间</sentence>
    <doc lang="en">The time until a timer expires; `0s` if it is stopped. A watch needs no `poll` to compare it
      with a duration.</doc>
    <doc lang="zh">距计时器到期的时间；已停止时为 `0s`。监视中把它与一个时长比较时不需要 `poll`。</doc>
    <param name="timer" type="timer">
      <doc lang="en">The timer.</doc>
      <doc lang="zh">计时器。</doc>
    </param>
  </function>
  <function name="order_count" type="int" reads="world" family="State">
    <sentence lang="en">the number of orders of {unit}</sentence>
    <sentence lang="zh">{unit} 的指令数</sentence>
    <doc lang="en">How many orders are in a unit's queue, with the current one.</doc>
    <doc lang="zh">单位队列中的指令数，包括当前指令。</doc>
    <param name="unit" type="unit">
      <doc lang="en">The unit.</doc>
      <doc lang="zh">单位。</doc>
    </param>
  </function>
  <function name="in_phase" type="bool" reads="world" family="State">
    <sentence lang="en">{unit} is in {phase}</sentence>
    <sentence lang="zh">{unit} 处于 {phase}</sentence>
    <doc lang="en">Whether a unit's behavior is in a phase.</doc>
    <doc lang="zh">单位的行为是否处于某个阶段。</doc>
    <param name="unit" type="unit">
      <doc lang="en">The unit.</doc>
      <doc lang="zh">单位。</doc>
    </param>
    <param name="phase" type="phase">
      <doc lang="en">Written `guard.fighting`, or `fighting` if only one behavior has it.</doc>
      <doc lang="zh">写作 `guard.fighting`；若只有一个行为有此阶段，可写作 `fighting`。</doc>
    </param>
  </function>
  <function name="in_phase" type="bool" reads="world" native="player_in_phase" family="State">
    <sentence lang="en">{player} is in {phase}</sentence>
    <sentence lang="zh">{player} 处于 {phase}</sentence>
    <doc lang="en">Whether a player's behavior is in a phase.</doc>
    <doc lang="zh">玩家的行为是否处于某个阶段。</doc>
    <param name="player" type="player">
      <doc lang="en">The player.</doc>
      <doc lang="zh">玩家。</doc>
    </param>
    <param name="phase" type="phase">
      <doc lang="en">Written `guard.fighting`, or `fighting` if only one behavior has it.</doc>
      <doc lang="zh">写作 `guard.fighting`；若只有一个行为有此阶段，可写作 `fighting`。</doc>
    </param>
  </function>
  <function name="in_phase" type="bool" reads="world" native="self_in_phase" family="State">
    <sentence lang="en">this behavior is in {phase}</sentence>
    <sentence lang="zh">本行为处于 {phase}</sentence>
    <doc lang="en">In a behavior: whether it is in one of its phases.</doc>
    <doc lang="zh">用于行为：它是否处于自己的某个阶段。</doc>
    <param name="phase" type="phase">
      <doc lang="en">One of this behavior's phases.</doc>
      <doc lang="zh">本行为的一个阶段。</doc>
    </param>
  </function>
  <function name="has_behavior" type="bool" reads="world" family="State">
    <sentence lang="en">{unit} has {behavior}</sentence>
    <sentence lang="zh">{unit} 拥有 {behavior}</sentence>
    <doc lang="en">Whether a behavior is attached to a unit.</doc>
    <doc lang="zh">单位是否附加了某个行为。</doc>
    <param name="unit" type="unit">
      <doc lang="en">The unit.</doc>
      <doc lang="zh">单位。</doc>
    </param>
    <param name="behavior" type="behavior">
      <doc lang="en">The behavior.</doc>
      <doc lang="zh">行为。</doc>
    </param>
  </function>
  <function name="has_behavior" type="bool" reads="world" native="player_has_behavior" family="State">
    <sentence lang="en">{player} has {behavior}</sentence>
    <sentence lang="zh">{player} 拥有 {behavior}</sentence>
    <doc lang="en">Whether a behavior is attached to a player.</doc>
    <doc lang="zh">玩家是否附加了某个行为。</doc>
    <param name="player" type="player">
      <doc lang="en">The player.</doc>
      <doc lang="zh">玩家。</doc>
    </param>
    <param name="behavior" type="behavior">
      <doc lang="en">The behavior.</doc>
      <doc lang="zh">行为。</doc>
    </param>
  </function>
</vocabulary>
