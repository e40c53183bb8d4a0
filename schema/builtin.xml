<?xml version="1.0" encoding="UTF-8"?>
<!-- The built-in vocabulary: the one list of the engine's events, actions, orders, functions and fields.

     It may use what a game's vocabulary can't:
       family=""          the heading that it stands under in the reference
       structural="true"  the loader has code of its own for it, and no vocabulary may redefine it
       native=""          its name in C, where overloads share a name
       reads=""           what a function reads beside its arguments: world, unwatched or random
       from_host="true"   a host may raise this event
       <setting>          an event's attribute that isn't a parameter
       optional="true"    a parameter that may be left out, though it has no default
       read_only="true"   a field that can't be set
     and these types: T (any one type), T[] (any list, group, set, table or path), number (int, real or duration),
     place (something that can be set), name (a bare name), call (a name with arguments).

     order_kind gets one option for each order, the game's too. -->
<vocabulary format="1" name="builtin">

  <preset name="outcome">
    <option name="done"/>
    <option name="failed"/>
    <option name="cancelled"/>
  </preset>
  <preset name="order_kind">
  </preset>
  <preset name="order_mode">
    <option name="replace"/>
    <option name="append"/>
    <option name="insert"/>
  </preset>
  <preset name="trigger_moment">
    <option name="starts"/>
    <option name="ends"/>
  </preset>
  <preset name="leave_cause">
    <option name="walked"/>
    <option name="teleported"/>
    <option name="died"/>
    <option name="removed"/>
    <option name="hidden"/>
  </preset>
  <preset name="stance">
    <option name="enemy"/>
    <option name="neutral"/>
    <option name="ally"/>
  </preset>
  <preset name="objective_status">
    <option name="unknown"/>
    <option name="active"/>
    <option name="completed"/>
    <option name="failed"/>
  </preset>
  <id_type name="ability"/>

  <property name="type" of="unit" type="unit_type" read_only="true"/>
  <property name="position" of="unit" type="point" read_only="true"/>
  <property name="alive" of="unit" type="bool" read_only="true"/>
  <property name="owner" of="unit" type="player"/>
  <property name="life" of="unit" type="real"/>
  <property name="max_life" of="unit" type="real" value="100"/>
  <property name="speed" of="unit" type="real" value="1"/>
  <property name="damage" of="unit" type="real" value="0"/>
  <property name="range" of="unit" type="real" value="1"/>
  <property name="cooldown" of="unit" type="duration" value="1s"/>
  <property name="min_life" of="unit" type="real" value="0"/>
  <property name="hidden" of="unit" type="bool"/>
  <property name="paused" of="unit" type="bool"/>
  <property name="life_percent" of="unit" type="real"/>

  <property name="team" of="player" type="int" value="-1"/>
  <property name="neutral" of="player" type="bool"/>
  <property name="language" of="player" type="text"/>
  <property name="present" of="player" type="bool" value="true" read_only="true"/>

  <event name="map_starts" family="Events">
  </event>
  <event name="after" family="Events">
    <setting name="delay" type="duration"/>
  </event>
  <event name="every" family="Events">
    <setting name="period" type="duration"/>
    <setting name="first" type="duration" optional="true"/>
  </event>
  <event name="timer_expires" family="Events">
    <param name="timer" type="timer"/>
  </event>
  <event name="becomes_true" family="Events">
    <setting name="that" type="bool"/>
    <setting name="poll" type="duration" optional="true"/>
  </event>
  <event name="value_changes" family="Events">
    <param name="old" type="T"/>
    <param name="new" type="T"/>
    <setting name="of" type="T"/>
    <setting name="poll" type="duration" optional="true"/>
  </event>
  <event name="unit_created" family="Events">
    <param name="unit" type="unit"/>
  </event>
  <event name="unit_idle" family="Events">
    <param name="unit" type="unit"/>
  </event>
  <event name="unit_attacked" from_host="true" family="Events">
    <param name="unit" type="unit"/>
    <param name="source" type="unit" value="none"/>
  </event>
  <event name="unit_damaged" family="Events">
    <param name="unit" type="unit"/>
    <param name="source" type="unit"/>
    <param name="amount" type="real"/>
  </event>
  <event name="unit_dies" family="Events">
    <param name="unit" type="unit"/>
    <param name="source" type="unit"/>
  </event>
  <event name="unit_enters" family="Events">
    <param name="unit" type="unit"/>
    <param name="region" type="region"/>
  </event>
  <event name="unit_leaves" family="Events">
    <param name="unit" type="unit"/>
    <param name="region" type="region"/>
    <param name="cause" type="leave_cause"/>
  </event>
  <event name="unit_approaches" family="Events">
    <param name="unit" type="unit"/>
    <param name="near" type="unit"/>
    <setting name="range" type="real"/>
  </event>
  <event name="unit_departs" family="Events">
    <param name="unit" type="unit"/>
    <param name="near" type="unit"/>
    <setting name="range" type="real"/>
  </event>
  <event name="order_starts" family="Events">
    <param name="unit" type="unit"/>
    <param name="order" type="order_kind"/>
  </event>
  <event name="order_ends" family="Events">
    <param name="unit" type="unit"/>
    <param name="order" type="order_kind"/>
    <param name="outcome" type="outcome"/>
  </event>
  <event name="ability_used" from_host="true" family="Events">
    <param name="unit" type="unit"/>
    <param name="ability" type="ability"/>
    <param name="target" type="unit" value="none"/>
    <param name="at" type="point" value="point(0, 0)"/>
  </event>
  <event name="player_joins" family="Events">
    <param name="player" type="player"/>
  </event>
  <event name="player_leaves" family="Events">
    <param name="player" type="player"/>
  </event>
  <event name="chat" from_host="true" family="Events">
    <param name="player" type="player"/>
    <param name="text" type="text"/>
  </event>
  <event name="button_pressed" from_host="true" family="Events">
    <param name="player" type="player"/>
    <param name="button" type="button"/>
  </event>
  <event name="behavior_starts" family="Events">
  </event>
  <event name="phase_starts" family="Events">
    <param name="phase" type="phase"/>
  </event>
  <event name="phase_ends" family="Events">
    <param name="phase" type="phase"/>
  </event>
  <event name="raised" structural="true" family="Events">
    <setting name="event" type="name"/>
  </event>

  <action name="set" structural="true" family="Values">
    <param name="variable" type="place"/>
    <param name="to" type="T"/>
  </action>
  <action name="increase" structural="true" family="Values">
    <param name="variable" type="place"/>
    <param name="by" type="T" optional="true"/>
  </action>
  <action name="append" structural="true" family="Values">
    <param name="variable" type="place"/>
    <param name="value" type="T"/>
  </action>
  <action name="discard" structural="true" family="Values">
    <param name="variable" type="place"/>
    <param name="value" type="T"/>
  </action>
  <action name="clear" structural="true" family="Values">
    <param name="variable" type="place"/>
  </action>

  <action name="if" structural="true" family="Flow">
    <param name="that" type="bool"/>
  </action>
  <action name="else_if" structural="true" family="Flow">
    <param name="that" type="bool"/>
  </action>
  <action name="else" structural="true" family="Flow">
  </action>
  <action name="while" structural="true" family="Flow">
    <param name="that" type="bool"/>
  </action>
  <action name="repeat" structural="true" family="Flow">
    <param name="times" type="int"/>
  </action>
  <action name="for" structural="true" family="Flow">
    <param name="name" type="name"/>
    <param name="from" type="int"/>
    <param name="to" type="int"/>
  </action>
  <action name="for_each" structural="true" family="Flow">
    <param name="name" type="name"/>
    <param name="in" type="T[]"/>
  </action>
  <action name="choose" structural="true" family="Flow">
  </action>
  <action name="option" structural="true" family="Flow">
    <param name="weight" type="real" value="1"/>
  </action>
  <action name="break" structural="true" family="Flow">
  </action>
  <action name="continue" structural="true" family="Flow">
  </action>
  <action name="return" structural="true" family="Flow">
  </action>

  <action name="enable" family="Triggers">
    <param name="trigger" type="trigger"/>
  </action>
  <action name="disable" family="Triggers">
    <param name="trigger" type="trigger"/>
  </action>
  <action name="stop" family="Triggers">
    <param name="trigger" type="trigger"/>
  </action>
  <action name="run" structural="true" family="Triggers">
    <param name="trigger" type="trigger"/>
    <param name="check" type="bool" value="true"/>
    <param name="wait" type="bool" value="false"/>
  </action>
  <action name="call" structural="true" family="Triggers">
    <param name="action" type="call"/>
  </action>
  <action name="raise" structural="true" family="Triggers">
    <param name="event" type="call"/>
  </action>

  <action name="wait" structural="true" family="Waits">
    <param name="for" type="duration"/>
  </action>
  <action name="wait_until" structural="true" family="Waits">
    <param name="that" type="bool"/>
    <param name="timeout" type="duration" optional="true"/>
    <param name="poll" type="duration" optional="true"/>
  </action>
  <action name="wait_for_trigger" structural="true" family="Waits">
    <param name="trigger" type="trigger"/>
    <param name="until" type="trigger_moment" value="starts"/>
    <param name="timeout" type="duration" optional="true"/>
  </action>
  <action name="wait_for_orders" structural="true" family="Waits">
    <param name="unit" type="unit" each="true"/>
    <param name="timeout" type="duration" optional="true"/>
  </action>
  <action name="wait_for_event" structural="true" family="Waits">
    <param name="name" type="name" optional="true"/>
    <param name="timeout" type="duration" optional="true"/>
  </action>
  <action name="on_timeout" structural="true" family="Waits">
  </action>
  <action name="on_failure" structural="true" family="Waits">
  </action>
  <action name="exclusive" structural="true" family="Waits">
    <param name="name" type="name"/>
  </action>

  <action name="start_timer" family="Timers">
    <param name="timer" type="timer"/>
    <param name="for" type="duration"/>
    <param name="repeat" type="bool" value="false"/>
  </action>
  <action name="pause_timer" family="Timers">
    <param name="timer" type="timer"/>
  </action>
  <action name="resume_timer" family="Timers">
    <param name="timer" type="timer"/>
  </action>
  <action name="stop_timer" family="Timers">
    <param name="timer" type="timer"/>
  </action>

  <action name="create_unit" structural="true" family="Units">
    <param name="type" type="unit_type"/>
    <param name="owner" type="player"/>
    <param name="at" type="point"/>
    <param name="count" type="int" value="1"/>
    <param name="into" type="place" optional="true"/>
  </action>
  <action name="with" structural="true" family="Units">
    <param name="property" type="name"/>
    <param name="value" type="T"/>
  </action>
  <action name="remove_unit" family="Units">
    <param name="unit" type="unit" each="true"/>
  </action>
  <action name="kill" family="Units">
    <param name="unit" type="unit" each="true"/>
    <param name="source" type="unit" value="none"/>
  </action>
  <action name="damage" family="Units">
    <param name="unit" type="unit" each="true"/>
    <param name="amount" type="real"/>
    <param name="source" type="unit" value="none"/>
  </action>
  <action name="heal" family="Units">
    <param name="unit" type="unit" each="true"/>
    <param name="amount" type="real"/>
  </action>
  <action name="revive" family="Units">
    <param name="unit" type="unit" each="true"/>
    <param name="at" type="point" optional="true"/>
  </action>
  <action name="teleport" family="Units">
    <param name="unit" type="unit" each="true"/>
    <param name="to" type="point"/>
  </action>
  <action name="hide_unit" family="Units">
    <param name="unit" type="unit" each="true"/>
  </action>
  <action name="show_unit" family="Units">
    <param name="unit" type="unit" each="true"/>
  </action>
  <action name="pause_unit" family="Units">
    <param name="unit" type="unit" each="true"/>
  </action>
  <action name="resume_unit" family="Units">
    <param name="unit" type="unit" each="true"/>
  </action>
  <action name="order" structural="true" family="Units">
    <param name="unit" type="unit" each="true"/>
    <param name="mode" type="order_mode" value="replace"/>
    <param name="name" type="name" optional="true"/>
  </action>

  <action name="attach" structural="true" family="Behaviors">
    <param name="unit" type="unit" each="true" optional="true"/>
    <param name="player" type="player" each="true" optional="true"/>
    <param name="as" type="call"/>
  </action>
  <action name="detach" structural="true" family="Behaviors">
    <param name="unit" type="unit" each="true" optional="true"/>
    <param name="player" type="player" each="true" optional="true"/>
    <param name="behavior" type="behavior"/>
  </action>
  <action name="go" structural="true" family="Behaviors">
    <param name="phase" type="phase"/>
  </action>
  <action name="reset" structural="true" family="Behaviors">
  </action>

  <action name="log" family="Players">
    <param name="text" type="text"/>
  </action>
  <action name="message" family="Players">
    <param name="text" type="text"/>
    <param name="to" type="player" each="true"/>
  </action>
  <action name="add_objective" family="Players">
    <param name="objective" type="objective"/>
    <param name="text" type="text"/>
    <param name="to" type="player" each="true"/>
  </action>
  <action name="complete_objective" family="Players">
    <param name="objective" type="objective"/>
  </action>
  <action name="fail_objective" family="Players">
    <param name="objective" type="objective"/>
  </action>
  <action name="show_button" family="Players">
    <param name="button" type="button"/>
    <param name="text" type="text"/>
    <param name="to" type="player" each="true"/>
  </action>
  <action name="hide_button" family="Players">
    <param name="button" type="button"/>
    <param name="to" type="player" each="true"/>
  </action>
  <action name="set_alliance" family="Players">
    <param name="player" type="player"/>
    <param name="with" type="player"/>
    <param name="stance" type="stance"/>
  </action>
  <action name="end_game" family="Players">
    <param name="winner" type="player" value="none"/>
  </action>

  <action name="block_ground" family="Ground">
    <param name="region" type="region"/>
  </action>
  <action name="clear_ground" family="Ground">
    <param name="region" type="region"/>
  </action>

  <order name="move" family="Orders">
    <param name="to" type="point"/>
  </order>
  <order name="move_along" family="Orders">
    <param name="path" type="point[]"/>
  </order>
  <order name="hold" family="Orders">
    <param name="for" type="duration" optional="true"/>
  </order>
  <order name="attack" family="Orders">
    <param name="target" type="unit"/>
  </order>
  <order name="attack_move" family="Orders">
    <param name="to" type="point"/>
  </order>
  <order name="follow" family="Orders">
    <param name="target" type="unit"/>
  </order>
  <order name="patrol" family="Orders">
    <param name="path" type="point[]"/>
  </order>

  <function name="min" type="number" family="Numbers">
    <param name="a" type="number"/>
    <param name="b" type="number"/>
  </function>
  <function name="max" type="number" family="Numbers">
    <param name="a" type="number"/>
    <param name="b" type="number"/>
  </function>
  <function name="abs" type="number" family="Numbers">
    <param name="x" type="number"/>
  </function>
  <function name="clamp" type="number" family="Numbers">
    <param name="x" type="number"/>
    <param name="low" type="number"/>
    <param name="high" type="number"/>
  </function>
  <function name="floor" type="int" family="Numbers">
    <param name="x" type="real"/>
  </function>
  <function name="ceil" type="int" family="Numbers">
    <param name="x" type="real"/>
  </function>
  <function name="round" type="int" family="Numbers">
    <param name="x" type="real"/>
  </function>
  <function name="sqrt" type="real" family="Numbers">
    <param name="x" type="real"/>
  </function>
  <function name="sin" type="real" family="Numbers">
    <param name="angle" type="real"/>
  </function>
  <function name="cos" type="real" family="Numbers">
    <param name="angle" type="real"/>
  </function>

  <function name="random" type="number" reads="random" family="Chance">
    <param name="a" type="number"/>
    <param name="b" type="number"/>
  </function>
  <function name="percent_chance" type="bool" reads="random" family="Chance">
    <param name="percent" type="real"/>
  </function>
  <function name="pick" type="T" reads="random" family="Chance">
    <param name="from" type="T[]"/>
  </function>
  <function name="random_point" type="point" reads="random" family="Chance">
    <param name="region" type="region"/>
  </function>

  <function name="point" type="point" family="Places">
    <param name="x" type="real"/>
    <param name="y" type="real"/>
    <param name="z" type="real" value="0"/>
  </function>
  <function name="distance" type="real" family="Places">
    <param name="from" type="point"/>
    <param name="to" type="point"/>
  </function>
  <function name="angle" type="real" family="Places">
    <param name="from" type="point"/>
    <param name="to" type="point"/>
  </function>
  <function name="offset" type="point" family="Places">
    <param name="point" type="point"/>
    <param name="distance" type="real"/>
    <param name="angle" type="real"/>
  </function>
  <function name="center" type="point" family="Places">
    <param name="region" type="region"/>
  </function>
  <function name="circle" type="region" reads="world" family="Places">
    <param name="center" type="point"/>
    <param name="radius" type="real"/>
  </function>
  <function name="rect" type="region" reads="world" family="Places">
    <param name="corner" type="point"/>
    <param name="width" type="real"/>
    <param name="height" type="real"/>
  </function>

  <function name="count" type="int" family="Groups">
    <param name="of" type="T[]"/>
  </function>
  <function name="units_in" type="group" reads="world" family="Groups">
    <param name="region" type="region"/>
  </function>
  <function name="units_of" type="group" reads="world" native="units_of_player" family="Groups">
    <param name="player" type="player"/>
  </function>
  <function name="units_of" type="group" reads="world" native="units_of_type" family="Groups">
    <param name="type" type="unit_type"/>
  </function>
  <function name="units_of" type="group" reads="world" native="units_of_tag" family="Groups">
    <param name="tag" type="tag"/>
  </function>
  <function name="all_units" type="group" reads="world" family="Groups">
  </function>
  <function name="units_near" type="group" reads="unwatched" family="Groups">
    <param name="point" type="point"/>
    <param name="range" type="real"/>
  </function>
  <function name="nearest_unit" type="unit" reads="unwatched" family="Groups">
    <param name="point" type="point"/>
  </function>
  <function name="nearest_unit" type="unit" reads="unwatched" native="nearest_unit_of" family="Groups">
    <param name="point" type="point"/>
    <param name="group" type="group"/>
  </function>
  <function name="enemies" type="group" reads="world" family="Groups">
    <param name="player" type="player"/>
  </function>

  <function name="players" type="player[]" reads="world" family="Players">
  </function>
  <function name="is_enemy" type="bool" reads="world" family="Players">
    <param name="player" type="player"/>
    <param name="other" type="player"/>
  </function>
  <function name="is_ally" type="bool" reads="world" family="Players">
    <param name="player" type="player"/>
    <param name="other" type="player"/>
  </function>
  <function name="status" type="objective_status" reads="world" family="Players">
    <param name="objective" type="objective"/>
  </function>

  <function name="is_enabled" type="bool" reads="world" family="State">
    <param name="trigger" type="trigger"/>
  </function>
  <function name="is_running" type="bool" reads="world" family="State">
    <param name="trigger" type="trigger"/>
  </function>
  <function name="is_running" type="bool" reads="world" native="timer_is_running" family="State">
    <param name="timer" type="timer"/>
  </function>
  <function name="remaining" type="duration" reads="unwatched" family="State">
    <param name="timer" type="timer"/>
  </function>
  <function name="order_count" type="int" reads="world" family="State">
    <param name="unit" type="unit"/>
  </function>
  <function name="in_phase" type="bool" reads="world" family="State">
    <param name="unit" type="unit"/>
    <param name="phase" type="phase"/>
  </function>
  <function name="in_phase" type="bool" reads="world" native="player_in_phase" family="State">
    <param name="player" type="player"/>
    <param name="phase" type="phase"/>
  </function>
  <function name="in_phase" type="bool" reads="world" native="self_in_phase" family="State">
    <param name="phase" type="phase"/>
  </function>
  <function name="has_behavior" type="bool" reads="world" family="State">
    <param name="unit" type="unit"/>
    <param name="behavior" type="behavior"/>
  </function>
  <function name="has_behavior" type="bool" reads="world" native="player_has_behavior" family="State">
    <param name="player" type="player"/>
    <param name="behavior" type="behavior"/>
  </function>
</vocabulary>
