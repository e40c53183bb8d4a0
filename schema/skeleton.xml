<?xml version="1.0" encoding="UTF-8"?>
<!-- The structural elements of the four kinds of file. With the vocabularies, this is the whole grammar: the shape
     check, the XSDs and the reference all come from it. After an edit, run `make generate`.

     <element name>     id=""            what others call it here, where elements share a name
                        family=""        the heading that it stands under in the reference
                        like=""          it starts with the attributes and children of this earlier element
                        shares=""        the top-level <attribute>s that it has
                        needs_one_of=""  optional attributes, of which one must be there
                        text="true"      it holds text
                        takes_in="true"  it brings in a file, whose names are missing if it is wrong
                        only_in=""       the root element of the files where it may stand
                        reserved=""      on a root: names that only the engine's own file may use
                        open="true"      the checker says which other attributes it may have
     <element entry>    adds to an entry of builtin.xml
                        clause="true"    it stands only where it is named, not among the actions
                        yields="true"    a clause whose name a vocabulary may take, as it could before the clause came
                        follows=""       it comes straight after one of these
     <attribute name>   is required, unless it has a default (value="") or optional="true".
                        words="" lists all that it can be.
     <children>         one element="" or any of a group="", in any order; min="N" and max="1" bound their number
     <group name>       of="" lists elements, and entries="" adds that kind of entry from each vocabulary. Those with
                        parameters hold the group in filters="". noun="" and place="" are for messages.
     <suggestions type> words="" that an editor offers for attributes of that type
     <phrase en>        a heading or label of the reference, with an attribute for each other language -->
<skeleton>

  <!-- Attributes that several elements share -->
  <attribute name="format" words="1">
    <doc lang="en">The version of the file format: always 1.</doc>
    <doc lang="zh">文件格式的版本，固定为 1。</doc>
  </attribute>
  <attribute name="name" type="name">
    <doc lang="en">Its name: letters of any script, digits and `_`.</doc>
    <doc lang="zh">名称，可使用任何文字的字母、数字和 `_`。</doc>
  </attribute>
  <attribute name="was" type="name" optional="true">
    <doc lang="en">Its name before a rename, so that a live reload carries its state over.</doc>
    <doc lang="zh">改名之前的名称，热重载据此保留它的状态。</doc>
  </attribute>
  <attribute name="doc" type="words" optional="true">
    <doc lang="en">A note for people who read the file.</doc>
    <doc lang="zh">写给读者的说明。</doc>
  </attribute>
  <attribute name="type" type="type">
    <doc lang="en">Its type, such as `int`, `unit` or `duration[]`.</doc>
    <doc lang="zh">类型，例如 `int`、`unit` 或 `duration[]`。</doc>
  </attribute>
  <attribute name="lang" type="words">
    <doc lang="en">A language tag, such as `en` or `zh`.</doc>
    <doc lang="zh">语言标签，例如 `en` 或 `zh`。</doc>
  </attribute>
  <attribute name="x" type="real">
    <doc lang="en">Its x coordinate, within ±100,000.</doc>
    <doc lang="zh">x 坐标，范围为 ±100,000。</doc>
  </attribute>
  <attribute name="y" type="real">
    <doc lang="en">Its y coordinate, within ±100,000.</doc>
    <doc lang="zh">y 坐标，范围为 ±100,000。</doc>
  </attribute>
  <attribute name="z" type="real" value="0">
    <doc lang="en">A height that is only carried along: regions and distances are flat.</doc>
    <doc lang="zh">高度，仅随点保存：区域和距离都按平面计算。</doc>
  </attribute>

  <attribute name="file" type="file">
    <doc lang="en">The path of a CSV file, from this file's folder.</doc>
    <doc lang="zh">CSV 文件的路径，相对于本文件所在的文件夹。</doc>
  </attribute>
  <attribute name="encoding" type="words" optional="true">
    <doc lang="en">The table's encoding, such as `GBK`, if it isn't UTF-8 and has no byte order mark.</doc>
    <doc lang="zh">表格的编码，例如 `GBK`。表格是 UTF-8 或带有字节顺序标记时无需指定。</doc>
  </attribute>
  <attribute name="decimal" words="point comma" optional="true">
    <doc lang="en">The table's decimal mark. It is needed only where a number such as `1,200` could be read both
      ways.</doc>
    <doc lang="zh">表格使用的小数点符号。仅当 `1,200` 这样的数字有两种读法时才需要。</doc>
  </attribute>

  <attribute name="into" type="place" optional="true">
    <doc lang="en">A variable that takes the answer. It is left alone if there is none.</doc>
    <doc lang="zh">接收回答的变量。没有回答时保持不变。</doc>
  </attribute>
  <attribute name="timeout" type="duration" optional="true">
    <doc lang="en">Gives up after this long, does any `&lt;on_timeout>`, and goes on.</doc>
    <doc lang="zh">超过这段时间就不再等待，执行 `&lt;on_timeout>`（如果有）后继续。</doc>
  </attribute>

  <!-- What editors offer -->
  <suggestions type="bool" words="true false"/>
  <suggestions type="type" words="bool int real duration text point region path unit group unit_type tag player
      player_set trigger timer behavior phase objective button"/>

  <!-- Groups -->
  <group name="files" noun="a root element" place="the top of a file" of="map library vocabulary tests"/>
  <group name="declarations" noun="a declaration" of="include use terrain player tag unit_type unit_types point path
      region unit variable constant property preset record timer objective button text translations event function action
      trigger behavior"/>
  <group name="behavior_parts" of="param variable timer function action behavior_trigger phase"/>
  <group name="shapes" noun="a shape" of="circle rect polygon"/>
  <group name="outfit" of="first_value behave"/>
  <group name="conditions" noun="a condition" of="check all any not"/>
  <group name="filters" place="an event" of="filter all_filters"/>
  <group name="events" noun="an event" entries="event" filters="filters"/>
  <group name="actions" noun="an action" place="&lt;actions>" entries="action" of="expect forget stub join leave"/>
  <group name="orders" noun="an order" entries="order"/>
  <group name="vocabulary_parts" of="game_event game_action game_order game_function game_preset id_type game_record
      game_constant game_property game_tag game_unit_type"/>
  <group name="wordings" place="a vocabulary's entry" of="sentence doc"/>

  <!-- Files -->
  <element name="map" family="Files" shares="format doc">
    <doc lang="en">A map: its data and its triggers. Declarations come in any order, and may refer to later ones.</doc>
    <doc lang="zh">一张地图：数据和触发器。声明的顺序不限，可以引用后面的声明。</doc>
    <attribute name="name" type="words" optional="true">
      <doc lang="en">The map's name.</doc>
      <doc lang="zh">地图的名称。</doc>
    </attribute>
    <children group="declarations"/>
  </element>
  <element name="library" family="Files" shares="format doc">
    <doc lang="en">Declarations that maps take in with `&lt;include>`.</doc>
    <doc lang="zh">供地图用 `&lt;include>` 引入的一组声明。</doc>
    <attribute name="name" type="words" optional="true">
      <doc lang="en">The library's name.</doc>
      <doc lang="zh">库的名称。</doc>
    </attribute>
    <children group="declarations"/>
  </element>
  <element name="include" family="Files" shares="doc" takes_in="true" needs_one_of="file library">
    <doc lang="en">Takes in a library's declarations at this place. A file is read once, however often it is
      included.</doc>
    <doc lang="zh">在此处引入一个库的声明。无论引入多少次，同一文件只读取一次。</doc>
    <attribute name="file" type="file" optional="true">
      <doc lang="en">The library's path, from this file's folder.</doc>
      <doc lang="zh">库文件的路径，相对于本文件所在的文件夹。</doc>
    </attribute>
    <attribute name="library" type="name" optional="true">
      <doc lang="en">Instead of `file`: a library in the host's library folders, or one of the engine's own.</doc>
      <doc lang="zh">代替 `file`：宿主的库文件夹中的库，或引擎自带的库。</doc>
    </attribute>
  </element>
  <element name="use" family="Files" shares="doc" takes_in="true">
    <doc lang="en">Makes a game's events, actions, orders and functions available.</doc>
    <doc lang="zh">启用某个游戏的事件、动作、指令和函数。</doc>
    <attribute name="vocabulary" type="file">
      <doc lang="en">The vocabulary's path, from this file's folder.</doc>
      <doc lang="zh">词汇表的路径，相对于本文件所在的文件夹。</doc>
    </attribute>
  </element>

  <!-- The world -->
  <element name="terrain" family="The world" shares="doc">
    <doc lang="en">The ground from (0, 0) to (width, height), with its blocked parts as shapes or rows. Without it the
      plane is open.</doc>
    <doc lang="zh">从 (0, 0) 到 (width, height) 的地面，用形状或字符行标出阻挡。没有地形时整个平面都可通行。</doc>
    <attribute name="width" type="real">
      <doc lang="en">Its size along x.</doc>
      <doc lang="zh">x 方向的尺寸。</doc>
    </attribute>
    <attribute name="height" type="real">
      <doc lang="en">Its size along y.</doc>
      <doc lang="zh">y 方向的尺寸。</doc>
    </attribute>
    <attribute name="cell" type="real" value="1">
      <doc lang="en">The side of one character of a row.</doc>
      <doc lang="zh">字符行中一个字符代表的边长。</doc>
    </attribute>
    <children group="shapes"/>
    <children element="row"/>
  </element>
  <element name="row" family="The world" text="true">
    <doc lang="en">One row of cells, the top row first: `#` is blocked and `.` is open.</doc>
    <doc lang="zh">一行格子，从最上面一行写起：`#` 为阻挡，`.` 为可通行。</doc>
  </element>
  <element name="player" family="The world" shares="name was doc">
    <doc lang="en">A side that owns units. Players are enemies unless they share a team, or one is neutral.</doc>
    <doc lang="zh">拥有单位的一方。除非同属一队或其中一方中立，玩家之间互为敌人。</doc>
    <attribute name="team" type="int" optional="true">
      <doc lang="en">Its team's number.</doc>
      <doc lang="zh">所属队伍的编号。</doc>
    </attribute>
    <attribute name="neutral" type="bool" value="false">
      <doc lang="en">Whether it is nobody's enemy.</doc>
      <doc lang="zh">是否中立，即不与任何人为敌。</doc>
    </attribute>
    <attribute name="language" type="text" optional="true">
      <doc lang="en">The language in which it is shown a `&lt;text>`.</doc>
      <doc lang="zh">向该玩家显示 `&lt;text>` 时使用的语言。</doc>
    </attribute>
    <children group="outfit"/>
  </element>
  <element name="tag" family="The world" shares="name was doc">
    <doc lang="en">A class of unit types, such as infantry.</doc>
    <doc lang="zh">单位类型的一个分类，例如步兵。</doc>
  </element>
  <element name="unit_type" family="The world" shares="name was doc">
    <doc lang="en">A kind of unit, with the first values of its fields.</doc>
    <doc lang="zh">一种单位，以及它各字段的初始值。</doc>
    <attribute name="max_life" type="real" value="100">
      <doc lang="en">The most life that it can have, and what it starts with.</doc>
      <doc lang="zh">生命上限，也是初始生命。</doc>
    </attribute>
    <attribute name="speed" type="real" value="1">
      <doc lang="en">How far it walks in a second.</doc>
      <doc lang="zh">每秒移动的距离。</doc>
    </attribute>
    <attribute name="damage" type="real" value="0">
      <doc lang="en">The damage of one strike.</doc>
      <doc lang="zh">每次攻击的伤害。</doc>
    </attribute>
    <attribute name="range" type="real" value="1">
      <doc lang="en">How far it can strike.</doc>
      <doc lang="zh">攻击距离。</doc>
    </attribute>
    <attribute name="cooldown" type="duration" value="1s">
      <doc lang="en">The time between strikes.</doc>
      <doc lang="zh">两次攻击的间隔。</doc>
    </attribute>
    <attribute name="tags" type="names" optional="true">
      <doc lang="en">Its tags, with spaces or commas between.</doc>
      <doc lang="zh">它的标签，用空格或逗号分隔。</doc>
    </attribute>
    <children group="outfit"/>
    <children element="type_name"/>
  </element>
  <element name="in" id="type_name" family="The world" shares="lang" text="true">
    <doc lang="en">What players of one language read for a unit type, as plain text. The first is for all others.</doc>
    <doc lang="zh">某种语言的玩家看到的单位类型名称，是纯文本。其他语言的玩家看到第一种。</doc>
  </element>
  <element name="unit_types" family="The world" shares="file encoding decimal doc" takes_in="true">
    <doc lang="en">A unit type for each row of a spreadsheet's table. Its columns are `name`, any fields and properties,
      `tags`, `behave`, `doc` and `was`.</doc>
    <doc lang="zh">电子表格的每一行声明一种单位类型。可用的列有 `name`、各字段和属性、`tags`、`behave`、`doc` 和 `was`。</doc>
  </element>
  <element name="unit" family="The world" shares="name was doc">
    <doc lang="en">A unit that is there from the start. It raises no `unit_created` or `unit_enters`.</doc>
    <doc lang="zh">开局就存在的单位。它不会引发 `unit_created` 或 `unit_enters`。</doc>
    <attribute name="type" type="unit_type">
      <doc lang="en">Its unit type.</doc>
      <doc lang="zh">单位类型。</doc>
    </attribute>
    <attribute name="owner" type="player">
      <doc lang="en">The player that owns it.</doc>
      <doc lang="zh">所属玩家。</doc>
    </attribute>
    <attribute name="at" type="point">
      <doc lang="en">Where it stands; this may be random.</doc>
      <doc lang="zh">所在位置，可以是随机的。</doc>
    </attribute>
    <children group="outfit"/>
  </element>
  <element name="with" id="first_value" family="The world">
    <doc lang="en">Gives a field its first value.</doc>
    <doc lang="zh">指定某个字段的初始值。</doc>
    <attribute name="property" type="name">
      <doc lang="en">A property, or a built-in field that can be set.</doc>
      <doc lang="zh">一个属性，或可设置的内置字段。</doc>
    </attribute>
    <attribute name="value" type="T">
      <doc lang="en">The value: a constant.</doc>
      <doc lang="zh">初始值，须为常量。</doc>
    </attribute>
  </element>
  <element name="behave" family="The world">
    <doc lang="en">Attaches a behavior from the start. A unit's own replaces its type's of the same name.</doc>
    <doc lang="zh">从一开始就附加一个行为。单位自己的行为会取代其类型的同名行为。</doc>
    <attribute name="as" type="call">
      <doc lang="en">The behavior with its arguments, such as `guard(leash: 20)`.</doc>
      <doc lang="zh">行为及其参数，例如 `guard(leash: 20)`。</doc>
    </attribute>
  </element>
  <element name="point" family="The world" shares="name x y z was doc">
    <doc lang="en">A named point.</doc>
    <doc lang="zh">一个有名称的点。</doc>
  </element>
  <element name="path" family="The world" shares="name was doc">
    <doc lang="en">Points in a row, to walk or patrol along.</doc>
    <doc lang="zh">一串有顺序的点，用于行进或巡逻。</doc>
    <children element="waypoint" min="1"/>
  </element>
  <element name="point" id="waypoint" family="The world" shares="x y z">
    <doc lang="en">A point of a path, or a corner of a polygon.</doc>
    <doc lang="zh">路径上的一个点，或多边形的一个顶点。</doc>
  </element>
  <element name="region" family="The world" shares="name was doc">
    <doc lang="en">An area made of one or more shapes. Its edge is inside.</doc>
    <doc lang="zh">由一个或多个形状组成的区域。边界算在区域内。</doc>
    <children group="shapes" min="1"/>
  </element>
  <element name="circle" family="The world" shares="x y">
    <doc lang="en">A circle round (x, y).</doc>
    <doc lang="zh">以 (x, y) 为圆心的圆。</doc>
    <attribute name="radius" type="real">
      <doc lang="en">Its radius.</doc>
      <doc lang="zh">半径。</doc>
    </attribute>
  </element>
  <element name="rect" family="The world" shares="x y">
    <doc lang="en">A rectangle whose lowest corner is (x, y).</doc>
    <doc lang="zh">以 (x, y) 为坐标最小的顶点的矩形。</doc>
    <attribute name="width" type="real">
      <doc lang="en">Its size along x.</doc>
      <doc lang="zh">x 方向的尺寸。</doc>
    </attribute>
    <attribute name="height" type="real">
      <doc lang="en">Its size along y.</doc>
      <doc lang="zh">y 方向的尺寸。</doc>
    </attribute>
  </element>
  <element name="polygon" family="The world">
    <doc lang="en">A shape with three or more corners.</doc>
    <doc lang="zh">有三个或更多顶点的形状。</doc>
    <children element="waypoint" min="3"/>
  </element>

  <!-- Data -->
  <element name="variable" family="Data" shares="name type was doc">
    <doc lang="en">A value that actions can change. It belongs to the world, to one run in `&lt;locals>`, or to one
      holder of a behavior.</doc>
    <doc lang="zh">可由动作修改的值。它属于整个世界；在 `&lt;locals>` 中属于一次运行；在行为中属于该行为的每个持有者。</doc>
    <attribute name="value" type="T" optional="true">
      <doc lang="en">Its first value. Without it: 0, false, empty, `(0, 0)`, a preset's first option, or `none`.</doc>
      <doc lang="zh">初始值。省略时为 0、false、空、`(0, 0)`、预设的第一个选项或 `none`。</doc>
    </attribute>
    <attribute name="bank" words="false true" value="false">
      <doc lang="en">Whether a world's variable outlasts the game, in the bank that the game keeps. It can't hold units
        or players.</doc>
      <doc lang="zh">世界变量是否存入游戏保管的存储库，从而在游戏结束后保留。不能含有单位或玩家。</doc>
    </attribute>
    <children element="doc"/>
  </element>
  <element name="constant" family="Data" shares="name type encoding decimal was doc">
    <doc lang="en">A name for a value that never changes.</doc>
    <doc lang="zh">为一个不变的值命名。</doc>
    <attribute name="value" type="T" optional="true">
      <doc lang="en">A constant expression. Without it, the type's zero.</doc>
      <doc lang="zh">常量表达式。省略时为该类型的零值。</doc>
    </attribute>
    <attribute name="file" type="file" optional="true">
      <doc lang="en">Instead of `value`: a CSV file with a row for each element, whose headers name a record's fields.</doc>
      <doc lang="zh">代替 `value`：一个 CSV 文件，每行是一个元素，表头是记录的字段名。</doc>
    </attribute>
  </element>
  <element name="property" family="Data" shares="name type was doc">
    <doc lang="en">A field on every unit or every player, read as `hero.mana`.</doc>
    <doc lang="zh">每个单位或每个玩家都有的字段，写作 `hero.mana`。</doc>
    <attribute name="value" type="T" optional="true">
      <doc lang="en">Its first value, a constant, where no `&lt;with>` gives another.</doc>
      <doc lang="zh">初始值，须为常量；`&lt;with>` 可另行指定。</doc>
    </attribute>
    <attribute name="of" words="unit player" value="unit">
      <doc lang="en">Who has the field.</doc>
      <doc lang="zh">该字段属于单位还是玩家。</doc>
    </attribute>
  </element>
  <element name="preset" family="Data" shares="name was doc">
    <doc lang="en">A type with a fixed list of options, written `difficulty.hard`, or `hard` where the type is
      known.</doc>
    <doc lang="zh">选项固定的类型。选项写作 `difficulty.hard`，类型已知时可简写为 `hard`。</doc>
    <children element="preset_option" min="1"/>
  </element>
  <element name="option" id="preset_option" family="Data" shares="name was doc">
    <doc lang="en">One of a preset's options. Options compare by their order.</doc>
    <doc lang="zh">预设的一个选项。选项按先后顺序比较大小。</doc>
  </element>
  <element name="record" family="Data" shares="name was doc">
    <doc lang="en">A type with named fields, made as in `squad(kind: crawler, size: 8)`.</doc>
    <doc lang="zh">带有具名字段的类型，写作 `squad(kind: crawler, size: 8)`。</doc>
    <children element="field"/>
  </element>
  <element name="field" family="Data" shares="name type was doc">
    <doc lang="en">One of a record's fields.</doc>
    <doc lang="zh">记录的一个字段。</doc>
  </element>
  <element name="timer" family="Data" shares="name was doc">
    <doc lang="en">A timer that actions start, pause and stop. It raises `timer_expires`.</doc>
    <doc lang="zh">可由动作启动、暂停和停止的计时器，到期时引发 `timer_expires`。</doc>
  </element>
  <element name="objective" family="Data" shares="name was doc">
    <doc lang="en">A goal that can be shown to players, completed or failed.</doc>
    <doc lang="zh">可向玩家显示、可完成或失败的任务目标。</doc>
  </element>
  <element name="button" family="Data" shares="name was doc">
    <doc lang="en">A button that can be shown to players. It raises `button_pressed`.</doc>
    <doc lang="zh">可向玩家显示的按钮，按下时引发 `button_pressed`。</doc>
  </element>
  <element name="text" family="Data" shares="name was doc">
    <doc lang="en">A text in several languages, used as `{welcome(hero)}`. Each player is shown their own language, or
      else the first.</doc>
    <doc lang="zh">多语言文本，写作 `{welcome(hero)}`。每个玩家看到自己的语言，没有时使用第一种。</doc>
    <children element="param"/>
    <children element="in" min="1"/>
  </element>
  <element name="in" family="Data" shares="lang" text="true">
    <doc lang="en">The text in one language, as a template.</doc>
    <doc lang="zh">该文本在一种语言中的写法，是一个模板。</doc>
  </element>
  <element name="translations" family="Data" shares="file encoding doc">
    <doc lang="en">A translators' table, as `map-lint --export-texts` writes it. It gives texts and unit types more
      languages.</doc>
    <doc lang="zh">供译者填写的表格，由 `map-lint --export-texts` 生成。它为文本和单位类型补充其他语言。</doc>
  </element>
  <element name="event" family="Data" shares="name was doc">
    <doc lang="en">An event of the map's own, sent with `&lt;raise>` and heard with `&lt;raised>`.</doc>
    <doc lang="zh">地图自定义的事件，用 `&lt;raise>` 引发，用 `&lt;raised>` 监听。</doc>
    <children element="param"/>
    <children element="doc"/>
  </element>
  <element name="function" family="Data" shares="name type was doc">
    <doc lang="en">A named expression.</doc>
    <doc lang="zh">一个有名称的表达式。</doc>
    <attribute name="value" type="T">
      <doc lang="en">The expression, which may read the parameters.</doc>
      <doc lang="zh">表达式，可以读取参数。</doc>
    </attribute>
    <children element="param"/>
  </element>
  <element name="action" family="Data" shares="name was doc">
    <doc lang="en">A procedure for `&lt;call>`. It is part of the caller's run, and may wait.</doc>
    <doc lang="zh">供 `&lt;call>` 调用的过程。它在调用者的运行中执行，可以等待。</doc>
    <attribute name="type" type="type" optional="true">
      <doc lang="en">The type of the value that it gives with `&lt;return value="">`.</doc>
      <doc lang="zh">它用 `&lt;return value="">` 返回的值的类型。</doc>
    </attribute>
    <children element="param"/>
    <children element="locals" max="1"/>
    <children element="actions" max="1"/>
  </element>
  <element name="param" family="Data" shares="name type was doc">
    <doc lang="en">A parameter. Arguments go by position or by name.</doc>
    <doc lang="zh">一个参数。实参可按位置或按名称传入。</doc>
    <attribute name="value" type="T" optional="true">
      <doc lang="en">Its default: a constant.</doc>
      <doc lang="zh">默认值，须为常量。</doc>
    </attribute>
    <children element="doc"/>
  </element>

  <!-- Triggers -->
  <element name="trigger" family="Trigger parts" shares="was doc">
    <doc lang="en">When one of its events happens and its conditions hold, it does its actions. Without events it is a
      procedure for `&lt;run>`.</doc>
    <doc lang="zh">任一事件发生且条件成立时执行动作。没有事件的触发器是供 `&lt;run>` 使用的过程。</doc>
    <attribute name="name" type="name" optional="true">
      <doc lang="en">The name by which actions refer to it.</doc>
      <doc lang="zh">供动作引用的名称。</doc>
    </attribute>
    <attribute name="enabled" type="bool" value="true">
      <doc lang="en">Whether events reach it from the start.</doc>
      <doc lang="zh">开局时是否接收事件。</doc>
    </attribute>
    <attribute name="once" type="bool" value="false">
      <doc lang="en">Whether it disables itself as an event starts a run.</doc>
      <doc lang="zh">是否在事件启动一次运行时自动禁用。</doc>
    </attribute>
    <attribute name="overlap" words="parallel ignore restart queue" value="parallel">
      <doc lang="en">What a start does while an earlier run is alive: runs beside it, is dropped, ends it, or waits its
        turn.</doc>
      <doc lang="zh">上一次运行尚未结束时如何处理新的启动：并行、忽略、结束旧的运行，或排队。</doc>
    </attribute>
    <attribute name="cooldown" type="duration" optional="true">
      <doc lang="en">After an event starts a run, events start none for this long.</doc>
      <doc lang="zh">事件启动一次运行后，在这段时间内事件不再启动它。</doc>
    </attribute>
    <attribute name="outside" words="restart pause" value="restart">
      <doc lang="en">In a behavior, what happens to it outside its phases: it starts afresh when one begins, or it keeps
        its timers' remaining time, its `once` and its cooldown.</doc>
      <doc lang="zh">用于行为，决定它在所属阶段之外的处理：阶段开始时重新开始，或保留计时的剩余时间、`once` 和冷却。</doc>
    </attribute>
    <children element="events" max="1"/>
    <children element="locals" max="1"/>
    <children element="conditions" max="1"/>
    <children element="actions" max="1"/>
  </element>
  <element name="events" family="Trigger parts">
    <doc lang="en">What starts the trigger. One occurrence starts it at most once, and it may read only the parameters
      that all its events share.</doc>
    <doc lang="zh">启动触发器的事件。同一次事件最多启动它一次；它只能读取所有事件共有的参数。</doc>
    <children group="events"/>
  </element>
  <element name="filter" family="Trigger parts">
    <doc lang="en">Narrows an event by one parameter, in one of four ways. Filters on one parameter are alternatives;
      those on different parameters must all match.</doc>
    <doc lang="zh">按一个参数筛选事件，四种方式任选其一。同一参数的筛选器满足其一即可，不同参数的筛选器必须全部满足。</doc>
    <attribute name="param" type="name">
      <doc lang="en">The event's parameter.</doc>
      <doc lang="zh">事件的参数。</doc>
    </attribute>
    <attribute name="preset" type="name" optional="true">
      <doc lang="en">`any`, `self`, `enemy`, `ally`, a tag or a preset's option.</doc>
      <doc lang="zh">`any`、`self`、`enemy`、`ally`、标签或预设的选项。</doc>
    </attribute>
    <attribute name="value" type="T" optional="true">
      <doc lang="en">A placed object or a constant.</doc>
      <doc lang="zh">预先放置的对象或常量。</doc>
    </attribute>
    <attribute name="variable" type="name" optional="true">
      <doc lang="en">A variable: whatever it holds when the event comes. `none` matches nothing.</doc>
      <doc lang="zh">变量：取事件到来时它的值。`none` 不匹配任何东西。</doc>
    </attribute>
    <attribute name="function" type="T" optional="true">
      <doc lang="en">An expression, worked out at each event; a `bool` is the verdict itself. It may read `event`, but
        draw no random number.</doc>
      <doc lang="zh">每次事件时求值的表达式；若为 `bool` 则直接作为结果。可以读取 `event`，但不能使用随机数。</doc>
    </attribute>
  </element>
  <element name="all" id="all_filters" family="Trigger parts">
    <doc lang="en">Filters on one parameter that must all match.</doc>
    <doc lang="zh">同一参数上必须全部满足的一组筛选器。</doc>
    <children element="filter" min="1"/>
  </element>
  <element name="locals" family="Trigger parts">
    <doc lang="en">Variables of one run or call. A trigger sets them before it tests its conditions.</doc>
    <doc lang="zh">一次运行或调用的局部变量。触发器在检查条件之前为它们赋值。</doc>
    <children element="variable"/>
  </element>
  <element name="conditions" family="Trigger parts">
    <doc lang="en">What must all hold for the trigger to start.</doc>
    <doc lang="zh">触发器启动前必须全部成立的条件。</doc>
    <children group="conditions"/>
  </element>
  <element name="check" family="Trigger parts">
    <doc lang="en">Holds if its test is true.</doc>
    <doc lang="zh">表达式为真时成立。</doc>
    <attribute name="that" type="bool">
      <doc lang="en">The test.</doc>
      <doc lang="zh">要检查的表达式。</doc>
    </attribute>
  </element>
  <element name="all" family="Trigger parts">
    <doc lang="en">Holds if every condition in it does.</doc>
    <doc lang="zh">其中所有条件都成立时成立。</doc>
    <children group="conditions" min="1"/>
  </element>
  <element name="any" family="Trigger parts">
    <doc lang="en">Holds if at least one condition in it does.</doc>
    <doc lang="zh">其中至少一个条件成立时成立。</doc>
    <children group="conditions" min="1"/>
  </element>
  <element name="not" family="Trigger parts">
    <doc lang="en">Holds if the condition in it doesn't.</doc>
    <doc lang="zh">其中的条件不成立时成立。</doc>
    <children group="conditions" min="1" max="1"/>
  </element>
  <element name="actions" family="Trigger parts">
    <doc lang="en">What is done, from top to bottom. Only the waits take time.</doc>
    <doc lang="zh">自上而下执行的动作。只有等待会花费时间。</doc>
    <children group="actions"/>
  </element>
  <element name="behavior" family="Trigger parts" shares="name was doc">
    <doc lang="en">Triggers with a `self`, shared by many units or players. Each holder has its own variables, timers
      and runs.</doc>
    <doc lang="zh">带有 `self` 的一组触发器，可由许多单位或玩家共用。每个持有者有自己的变量、计时器和运行。</doc>
    <attribute name="of" words="unit player" value="unit">
      <doc lang="en">What it attaches to.</doc>
      <doc lang="zh">附加到单位还是玩家。</doc>
    </attribute>
    <attribute name="extends" type="behavior" optional="true">
      <doc lang="en">A behavior whose parameters, variables, phases, triggers and the rest it takes. One of its own with
        the same name replaces that one, and a phase adds to it.</doc>
      <doc lang="zh">继承另一个行为的参数、变量、阶段、触发器等全部内容。自己的同名声明会取代继承的声明，同名阶段则是追加。</doc>
    </attribute>
    <children group="behavior_parts"/>
    <children element="doc"/>
  </element>
  <element name="trigger" id="behavior_trigger" like="trigger" family="Trigger parts">
    <doc lang="en">A behavior's trigger outside any phase. It is always on, unless it lists phases.</doc>
    <doc lang="zh">行为中不属于任何阶段的触发器。除非列出阶段，否则始终生效。</doc>
    <attribute name="phases" type="names" optional="true">
      <doc lang="en">The phases in which it is on. A `&lt;go>` between two of them leaves its runs, timers and `once`
        alone.</doc>
      <doc lang="zh">它生效的阶段。在这些阶段之间 `&lt;go>` 不影响它的运行、计时和 `once`。</doc>
    </attribute>
  </element>
  <element name="phase" family="Trigger parts" shares="name was doc">
    <doc lang="en">A state of a behavior, whose triggers are on only while it lasts. A behavior starts in its first
      phase.</doc>
    <doc lang="zh">行为的一个状态，其中的触发器只在该阶段内生效。行为从第一个阶段开始。</doc>
    <children element="trigger"/>
    <children element="doc"/>
  </element>

  <!-- What the built-in entries hold -->
  <element entry="raised" open="true">
    <children group="filters"/>
  </element>
  <element entry="discard" needs_one_of="value index"/>
  <element entry="if">
    <children group="actions"/>
  </element>
  <element entry="else_if" follows="if else_if">
    <children group="actions"/>
  </element>
  <element entry="else" follows="if else_if">
    <children group="actions"/>
  </element>
  <element entry="while">
    <children group="actions"/>
  </element>
  <element entry="repeat">
    <children group="actions"/>
  </element>
  <element entry="for">
    <children group="actions"/>
  </element>
  <element entry="for_each">
    <children group="actions"/>
  </element>
  <element entry="choose">
    <children element="option" min="1"/>
  </element>
  <element entry="option" clause="true">
    <children group="actions"/>
  </element>
  <element entry="wait_until">
    <children element="on_timeout" max="1"/>
  </element>
  <element entry="wait_for_trigger">
    <children element="on_timeout" max="1"/>
  </element>
  <element entry="wait_for_orders">
    <children element="on_timeout" max="1"/>
    <children element="on_failure" max="1"/>
  </element>
  <element entry="wait_for_event">
    <children group="events" min="1"/>
    <children element="on_timeout" max="1"/>
  </element>
  <element entry="on_timeout" clause="true">
    <children group="actions"/>
  </element>
  <element entry="on_failure" clause="true">
    <children group="actions"/>
  </element>
  <element entry="on_cancel" clause="true" yields="true">
    <children group="actions"/>
  </element>
  <element entry="exclusive">
    <children group="actions"/>
  </element>
  <element entry="create_unit">
    <children element="with"/>
  </element>
  <element entry="with" clause="true"/>
  <element entry="order">
    <children group="orders"/>
    <children element="on_failure" max="1"/>
    <children element="on_cancel" max="1"/>
    <children element="on_timeout" max="1"/>
  </element>

  <!-- Vocabularies -->
  <element name="vocabulary" family="Vocabularies" shares="format doc" reserved="family structural native reads
      from_host setting optional read_only">
    <doc lang="en">What a game adds to the language. A map takes it in with `&lt;use>`.</doc>
    <doc lang="zh">游戏为语言增加的内容。地图用 `&lt;use>` 引入。</doc>
    <attribute name="name" type="words" optional="true">
      <doc lang="en">Its name, which starts each name in the C header.</doc>
      <doc lang="zh">词汇表的名称，也是 C 头文件中各名称的前缀。</doc>
    </attribute>
    <children group="vocabulary_parts"/>
  </element>
  <element name="event" id="game_event" family="Vocabularies" shares="name was doc">
    <doc lang="en">An event that the game raises. It becomes an element of `&lt;events>`.</doc>
    <doc lang="zh">由游戏引发的事件，成为 `&lt;events>` 中的元素。</doc>
    <children element="game_param"/>
    <children group="wordings"/>
  </element>
  <element name="action" id="game_action" like="game_event" family="Vocabularies">
    <doc lang="en">Something that the game does at once. It becomes an element of `&lt;actions>`.</doc>
    <doc lang="zh">由游戏立即执行的动作，成为 `&lt;actions>` 中的元素。</doc>
    <attribute name="can_fail" words="true false" value="false">
      <doc lang="en">The run waits until the game has done it or failed. A map may give it a `timeout`, an
        `&lt;on_failure>` and an `&lt;on_timeout>`.</doc>
      <doc lang="zh">运行会等到游戏完成或失败为止。地图可以为它给出 `timeout`、`&lt;on_failure>` 和 `&lt;on_timeout>`。</doc>
    </attribute>
    <attribute name="answers" type="type" optional="true">
      <doc lang="en">The same, and it gives an answer of this type, which a map takes with `into`.</doc>
      <doc lang="zh">同上，并给出这一类型的回答，地图用 `into` 接收。</doc>
    </attribute>
    <attribute name="value" type="T" optional="true">
      <doc lang="en">Its answer without the game: a constant.</doc>
      <doc lang="zh">没有游戏时的回答，须为常量。</doc>
    </attribute>
  </element>
  <element name="order" id="game_order" like="game_event" family="Vocabularies">
    <doc lang="en">Something that a unit does over time. It becomes an element of `&lt;order>`. A unit parameter named
      `target` is its target.</doc>
    <doc lang="zh">单位需要花时间完成的指令，成为 `&lt;order>` 中的元素。名为 `target` 的单位参数是它的目标。</doc>
  </element>
  <element name="function" id="game_function" like="game_event" family="Vocabularies" shares="type">
    <doc lang="en">A question that the game answers, for use in expressions.</doc>
    <doc lang="zh">由游戏回答的函数，可在表达式中使用。</doc>
    <attribute name="value" type="T" optional="true">
      <doc lang="en">Its answer without the game: a constant.</doc>
      <doc lang="zh">没有游戏时的返回值，须为常量。</doc>
    </attribute>
    <attribute name="watchable" words="true false" value="false">
      <doc lang="en">The game says whenever its answer has changed, so a watch that reads it needs no `poll`.</doc>
      <doc lang="zh">游戏会在它的返回值变化时通知引擎，因此读取它的监视不需要 `poll`。</doc>
    </attribute>
  </element>
  <element name="param" id="game_param" like="param" family="Vocabularies">
    <doc lang="en">A parameter of a game's entry.</doc>
    <doc lang="zh">游戏条目的一个参数。</doc>
    <attribute name="each" type="bool" value="false">
      <doc lang="en">On one unit or player parameter of an action: it takes many, and the action is done for each.</doc>
      <doc lang="zh">用于动作的一个单位或玩家参数：可传入多个，动作对每一个各执行一次。</doc>
    </attribute>
  </element>
  <element name="sentence" family="Vocabularies" shares="lang" text="true">
    <doc lang="en">The entry as a phrase for people to read, with `{param}` where an argument goes.</doc>
    <doc lang="zh">供人阅读的句子，用 `{param}` 标出参数的位置。</doc>
  </element>
  <element name="doc" family="Vocabularies" shares="lang" text="true">
    <doc lang="en">What it does, in one language. Editors and the reference show it.</doc>
    <doc lang="zh">用一种语言写的说明，会显示在编辑器和参考手册中。</doc>
  </element>
  <element name="preset" id="game_preset" family="Vocabularies" shares="name was doc">
    <doc lang="en">A type with a fixed list of options, each of which has a number in the game.</doc>
    <doc lang="zh">选项固定的类型，每个选项在游戏中有一个编号。</doc>
    <children element="game_option" min="1"/>
    <children element="doc"/>
  </element>
  <element name="option" id="game_option" like="preset_option" family="Vocabularies">
    <doc lang="en">One of the options of a game's preset.</doc>
    <doc lang="zh">游戏预设的一个选项。</doc>
    <attribute name="id" type="int" optional="true">
      <doc lang="en">The number that the game knows it by. Without it, its place, counted from 0.</doc>
      <doc lang="zh">它在游戏中的编号。省略时为它的位置，从 0 数起。</doc>
    </attribute>
    <children element="doc"/>
  </element>
  <element name="id_type" family="Vocabularies" shares="name was doc">
    <doc lang="en">A type for numbers of the game, such as items. They compare only for equality.</doc>
    <doc lang="zh">游戏中某类编号的类型，例如物品。只能比较是否相等。</doc>
    <children element="doc"/>
  </element>
  <element name="record" id="game_record" family="Vocabularies" shares="name was doc">
    <doc lang="en">A type with named fields that the game and its maps share.</doc>
    <doc lang="zh">游戏与地图共用的、带有具名字段的类型。</doc>
    <children element="game_field"/>
    <children element="doc"/>
  </element>
  <element name="field" id="game_field" like="field" family="Vocabularies">
    <doc lang="en">One of the fields of a game's record.</doc>
    <doc lang="zh">游戏记录的一个字段。</doc>
    <children element="doc"/>
  </element>
  <element name="constant" id="game_constant" like="constant" family="Vocabularies">
    <doc lang="en">A constant for all of a game's maps.</doc>
    <doc lang="zh">游戏所有地图共用的常量。</doc>
    <children element="doc"/>
  </element>
  <element name="property" id="game_property" like="property" family="Vocabularies">
    <doc lang="en">A field that the game gives every unit or every player.</doc>
    <doc lang="zh">游戏为每个单位或每个玩家提供的字段。</doc>
    <children element="doc"/>
  </element>
  <element name="tag" id="game_tag" like="tag" family="Vocabularies">
    <doc lang="en">A class of unit types for all of a game's maps.</doc>
    <doc lang="zh">游戏所有地图共用的单位类型分类。</doc>
    <children element="doc"/>
  </element>
  <element name="unit_type" id="game_unit_type" like="unit_type" family="Vocabularies">
    <doc lang="en">A kind of unit for all of a game's maps.</doc>
    <doc lang="zh">游戏所有地图共用的单位类型。</doc>
    <children element="doc"/>
  </element>

  <!-- Tests -->
  <element name="tests" family="Tests" shares="format doc" takes_in="true">
    <doc lang="en">A designer's tests of one map. They see all of its names, and may declare more.</doc>
    <doc lang="zh">设计者为一张地图编写的测试。测试可以使用地图的所有名称，也可以声明新的名称。</doc>
    <attribute name="map" type="file">
      <doc lang="en">The map's path, from this file's folder.</doc>
      <doc lang="zh">地图的路径，相对于本文件所在的文件夹。</doc>
    </attribute>
    <children element="setup" max="1"/>
    <children element="test" min="1"/>
    <children group="declarations"/>
  </element>
  <element name="setup" family="Tests" shares="doc">
    <doc lang="en">Steps that are played before each test.</doc>
    <doc lang="zh">在每个测试之前执行的步骤。</doc>
    <children element="locals" max="1"/>
    <children element="given"/>
    <children group="actions"/>
  </element>
  <element name="test" family="Tests" shares="doc">
    <doc lang="en">Actions and expectations, played in a fresh world. They can set a behavior's phase and variables
      from outside, as `boss.guard.phase` and `boss.guard.home`.</doc>
    <doc lang="zh">在全新的世界中执行的动作和断言。它们可以从外部设置行为的阶段和变量，如 `boss.guard.phase` 和 `boss.guard.home`。</doc>
    <attribute name="name" type="words">
      <doc lang="en">What it shows.</doc>
      <doc lang="zh">测试的名称。</doc>
    </attribute>
    <attribute name="seed" type="int" optional="true">
      <doc lang="en">The one seed that it is played with, whatever the command says.</doc>
      <doc lang="zh">此测试固定使用的随机种子，不受命令行影响。</doc>
    </attribute>
    <attribute name="until" type="duration" optional="true">
      <doc lang="en">The game time by which it must end, in place of the command's `--until`.</doc>
      <doc lang="zh">测试必须在此游戏时间之前结束，取代命令行的 `--until`。</doc>
    </attribute>
    <attribute name="start_time" type="words" optional="true">
      <doc lang="en">The local date and time at which its world starts, such as `2026-12-31T04:59`, in place of the
        command's `--start-time`.</doc>
      <doc lang="zh">测试世界开始时的本地日期和时间，如 `2026-12-31T04:59`，取代命令行的 `--start-time`。</doc>
    </attribute>
    <children element="locals" max="1"/>
    <children element="given"/>
    <children group="actions"/>
  </element>
  <element name="given" family="Tests">
    <doc lang="en">Replaces the first value of one of the map's variables, before the map starts.</doc>
    <doc lang="zh">在地图开始之前，替换地图中某个变量的初始值。</doc>
    <attribute name="variable" type="place">
      <doc lang="en">The variable.</doc>
      <doc lang="zh">变量。</doc>
    </attribute>
    <attribute name="value" type="T">
      <doc lang="en">A constant.</doc>
      <doc lang="zh">常量。</doc>
    </attribute>
  </element>
  <element name="expect" family="Tests" only_in="tests" needs_one_of="that never called ordered raised started winner">
    <doc lang="en">Fails the test unless what it says is so. It says one thing: about now, or about a period.</doc>
    <doc lang="zh">若所述不成立，则测试失败。每个断言只述一事：关于此刻，或关于一段时间。</doc>
    <attribute name="that" type="bool" optional="true">
      <doc lang="en">What must be true.</doc>
      <doc lang="zh">必须成立的表达式。</doc>
    </attribute>
    <attribute name="never" type="bool" optional="true">
      <doc lang="en">What must stay false. It needs `during`.</doc>
      <doc lang="zh">必须始终不成立的表达式，须与 `during` 同用。</doc>
    </attribute>
    <attribute name="called" type="call" optional="true">
      <doc lang="en">An action that the map has called. Arguments that are left out match anything.</doc>
      <doc lang="zh">地图调用过的动作。省略的参数可匹配任何值。</doc>
    </attribute>
    <attribute name="ordered" type="call" optional="true">
      <doc lang="en">An order that the map has given, written the same way.</doc>
      <doc lang="zh">地图下达过的指令，写法同上。</doc>
    </attribute>
    <attribute name="raised" type="call" optional="true">
      <doc lang="en">An event that has happened, written the same way.</doc>
      <doc lang="zh">发生过的事件，写法同上。</doc>
    </attribute>
    <attribute name="started" type="words" optional="true">
      <doc lang="en">A trigger that has started: `name`, or `behavior.name`.</doc>
      <doc lang="zh">启动过的触发器：`name` 或 `behavior.name`。</doc>
    </attribute>
    <attribute name="winner" type="player" optional="true">
      <doc lang="en">The game has ended, and this player or its team won; `none` if nobody did.</doc>
      <doc lang="zh">游戏已结束，且此玩家或其队伍获胜；无人获胜则为 `none`。</doc>
    </attribute>
    <attribute name="times" type="int" optional="true">
      <doc lang="en">Exactly how often it was called, ordered, raised or started. Without this, at least once.</doc>
      <doc lang="zh">调用、下达、发生或启动的确切次数。省略时为至少一次。</doc>
    </attribute>
    <attribute name="unit" type="unit" optional="true">
      <doc lang="en">Counts only this unit's orders, or the starts in its behavior. It may be a type, tag or player.</doc>
      <doc lang="zh">只统计此单位的指令，或其行为中的启动。也可以是单位类型、标签或玩家。</doc>
    </attribute>
    <attribute name="containing" type="text" optional="true">
      <doc lang="en">Counts only the calls, orders or events in which one of the texts has this as a part.</doc>
      <doc lang="zh">只统计某个文本参数包含这段文字的调用、指令或事件。</doc>
    </attribute>
    <attribute name="within" type="duration" optional="true">
      <doc lang="en">Waits until it is so, for at most this long.</doc>
      <doc lang="zh">等待其成立，最多等待这么久。</doc>
    </attribute>
    <attribute name="during" type="duration" optional="true">
      <doc lang="en">Waits this long, and it must be so throughout.</doc>
      <doc lang="zh">等待这么久，期间必须始终如此。</doc>
    </attribute>
    <attribute name="note" type="text" optional="true">
      <doc lang="en">Why it should be so. It is shown if the expectation fails.</doc>
      <doc lang="zh">说明为何应当如此。断言失败时会显示。</doc>
    </attribute>
  </element>
  <element name="forget" family="Tests" only_in="tests">
    <doc lang="en">Counts calls, orders, events and starts from here on, not from the map's start.</doc>
    <doc lang="zh">从此处起重新统计调用、指令、事件和启动，而不是从地图开始时算起。</doc>
  </element>
  <element name="stub" family="Tests" only_in="tests" needs_one_of="function action">
    <doc lang="en">Answers for one of the game's functions or actions from here on. Stubs that open a test or the setup
      are in force before the map starts.</doc>
    <doc lang="zh">从此处起代替游戏回答某个函数或动作。位于测试或 setup 开头的桩在地图开始之前即生效。</doc>
    <attribute name="function" type="name" optional="true">
      <doc lang="en">A function of the game's vocabulary. Its stub needs a `value`.</doc>
      <doc lang="zh">游戏词汇表中的函数。它的桩必须给出 `value`。</doc>
    </attribute>
    <attribute name="action" type="name" optional="true">
      <doc lang="en">An action of the game's vocabulary that answers or can fail.</doc>
      <doc lang="zh">游戏词汇表中有回答或可能失败的动作。</doc>
    </attribute>
    <attribute name="value" type="T" optional="true">
      <doc lang="en">The answer, worked out at each call. It can read the parameters, as `fails` and `after` can.</doc>
      <doc lang="zh">每次调用时求值的结果。它和 `fails`、`after` 都可以读取参数。</doc>
    </attribute>
    <attribute name="fails" type="bool" optional="true">
      <doc lang="en">Of an action: whether this call fails.</doc>
      <doc lang="zh">用于动作：这次调用是否失败。</doc>
    </attribute>
    <attribute name="after" type="duration" optional="true">
      <doc lang="en">Of an action: how long the answer or the failure takes to come.</doc>
      <doc lang="zh">用于动作：回答或失败要过多久才到达。</doc>
    </attribute>
  </element>
  <element name="join" family="Tests" only_in="tests">
    <doc lang="en">A player joins the game. One that the tests file declares is absent until then.</doc>
    <doc lang="zh">玩家加入游戏。测试文件中声明的玩家在此之前不在场。</doc>
    <attribute name="player" type="player">
      <doc lang="en">Who joins.</doc>
      <doc lang="zh">加入的玩家。</doc>
    </attribute>
  </element>
  <element name="leave" family="Tests" only_in="tests">
    <doc lang="en">A player leaves the game.</doc>
    <doc lang="zh">玩家离开游戏。</doc>
    <attribute name="player" type="player">
      <doc lang="en">Who leaves.</doc>
      <doc lang="zh">离开的玩家。</doc>
    </attribute>
  </element>

  <!-- The reference's own words -->
  <phrase en="Reference" zh="参考手册"/>
  <phrase id="origin" en="Written by `map-lint --reference` from the vocabularies. Edit those, not this page."
          zh="本页由 `map-lint --reference` 根据词汇表生成。请修改词汇表，而不是本页。"/>
  <phrase id="key" en="An attribute holds an expression of its type, and one of type `text` a template. A `name` is a bare name, a `call` a name with arguments, a `place` something that can be set, and `words` are plain text. `T` is any one type, and a `number` is an int, a real or a duration. A filter attribute is the short form of a `&lt;filter>`. In a sentence, the part in brackets is shown only if its argument is given."
          zh="属性的值是其类型的表达式；类型为 `text` 时则是模板。`name` 是单独的名称，`call` 是带参数的名称，`place` 是可被赋值的位置，`words` 是普通文字。`T` 表示任意一种类型，`number` 是整数、实数或时长。筛选器属性是 `&lt;filter>` 的简写。句子中方括号内的部分只在给出相应参数时显示。"/>
  <phrase en="Files" zh="文件"/>
  <phrase en="The world" zh="世界"/>
  <phrase en="Data" zh="数据"/>
  <phrase en="Trigger parts" zh="触发器的组成"/>
  <phrase en="Vocabularies" zh="词汇表"/>
  <phrase en="Tests" zh="测试"/>
  <phrase en="Events" zh="事件"/>
  <phrase en="Actions" zh="动作"/>
  <phrase en="Orders" zh="指令"/>
  <phrase en="Functions" zh="函数"/>
  <phrase en="Values" zh="值"/>
  <phrase en="Flow" zh="流程"/>
  <phrase en="Triggers" zh="触发器"/>
  <phrase en="Waits" zh="等待"/>
  <phrase en="Timers" zh="计时器"/>
  <phrase en="Units" zh="单位"/>
  <phrase en="Behaviors" zh="行为"/>
  <phrase en="Players" zh="玩家"/>
  <phrase en="Ground" zh="地面"/>
  <phrase en="Numbers" zh="数值"/>
  <phrase en="Chance" zh="随机"/>
  <phrase en="Places" zh="位置"/>
  <phrase en="Groups" zh="单位组"/>
  <phrase en="State" zh="状态"/>
  <phrase en="Types" zh="类型"/>
  <phrase en="Unit fields" zh="单位的字段"/>
  <phrase en="Player fields" zh="玩家的字段"/>
  <phrase en="Constants" zh="常量"/>
  <phrase en="Tags" zh="标签"/>
  <phrase en="Unit types" zh="单位类型"/>
  <phrase en="Name" zh="名称"/>
  <phrase en="Type" zh="类型"/>
  <phrase en="Default" zh="默认值"/>
  <phrase en="Meaning" zh="含义"/>
  <phrase en="Id" zh="编号"/>
  <phrase en="required" zh="必填"/>
  <phrase en="optional" zh="可选"/>
  <phrase en="filter" zh="筛选器"/>
  <phrase en="read only" zh="只读"/>
  <phrase en="May hold:" zh="可包含："/>
  <phrase en="In:" zh="位于："/>
  <phrase en="at most one" zh="最多一个"/>
  <phrase en="at least" zh="至少"/>
  <phrase en="text" zh="文本"/>
  <phrase en="an action" zh="动作"/>
  <phrase en="an event" zh="事件"/>
  <phrase en="an order" zh="指令"/>
  <phrase en="a declaration" zh="声明"/>
  <phrase en="The game may raise it." zh="可由游戏引发。"/>
  <phrase en="A watch that reads it needs `poll`." zh="读取它的监视需要 `poll`。"/>
</skeleton>
