// Debugging sessions on a map, a test, a C host's recording and a running game. sessions.sh runs it in a scratch folder.
'use strict';
const assert = require('assert');
const {execFileSync, spawnSync} = require('child_process');
const fs = require('fs');
const path = require('path');
const {pathToFileURL} = require('url');
const {Session, inTree, lineOf, runTests} = require('./client');

const equal = assert.deepStrictEqual;
const den = inTree('tests/debug/den.xml');
const toll = inTree('docs/examples/toll.xml');
const tests = [];
const test = (name, body) => tests.push([name, body]);
const launch = (args, env) => new Session(undefined, undefined, env).begin({program: den, ...args});

// Going back must come out the same from the start, and from a save.
function testBack(name, body) {
    test(name, () => body({}));
    test(`${name}, from saves`, () => body({TRIGMAP_SAVE_EVERY_STEP: '1'}));
}

async function launchTo(mark, args, env) {
    const session = await launch(args, env);
    await session.breakAt(mark);
    await session.go('configurationDone', typeof mark === 'string' ? mark : mark.at, 'breakpoint');
    await session.breakAt();
    return session;
}

// == The protocol ==

test('the library\'s own sequence hits a breakpoint', async () => {
    await new Session().hitBreakpoint({program: den}, {path: den, line: lineOf(den, 'call')});
});

test('a game prints what map-run does, and ends with its status', async () => {
    const session = await launch({noDebug: true});
    await session.breakAt('call');
    await session.go('configurationDone', null, 'terminated');
    assert.ok(session.printed.startsWith(spawnSync('map-run', [den]).stdout.toString()), session.printed);
    assert.match(session.printed, /index 3 is outside a list of 2/);
    equal(session.events.find(event => event.event === 'exited').body.exitCode, 1);
    await session.send('disconnect');
    equal(await session.exit, 0);
});

test('breakpoints may be set before the launch', async () => {
    const session = new Session();
    session.file = den;
    await session.send('initialize', {adapterID: 'trigmap'});
    const [pending] = await session.breakAt('events');
    equal([pending.verified, pending.reason], [false, 'pending']);
    await session.send('configurationDone');
    await session.after(() => session.send('launch', {program: den}));
    const {breakpoint} = session.events[0].body;
    equal([breakpoint.id, breakpoint.verified, breakpoint.line], [pending.id, true, lineOf(den, 'check')]);
    equal(session.stopped.hitBreakpointIds, [pending.id]);
});

test('lines and columns may count from 0, columns are UTF-16, and paths may be URIs', async () => {
    fs.copyFileSync(den, 'a den é.xml');
    const uri = pathToFileURL('a den é.xml').href;
    const session = await new Session().begin({program: uri, stopOnEntry: true}, 'launch',
        {linesStartAt1: false, columnsStartAt1: false, pathFormat: 'uri'});
    await session.go('configurationDone', null, 'entry');
    equal(session.frame.source.path, uri);
    const line = lineOf(den, 'pair') - 1;
    const text = fs.readFileSync(den, 'utf8').split('\n')[line];
    const {breakpoints} = await session.ask('breakpointLocations', {source: {path: uri}, line});
    equal(breakpoints.map(one => one.column), [text.indexOf('<log'), text.lastIndexOf('<log')]);
    await session.send('setBreakpoints', {source: {path: uri}, breakpoints: [{line, column: breakpoints[1].column}]});
    await session.go('continue');
    equal([session.frame.line, session.frame.column], [line, text.lastIndexOf('<log')]);
});

test('wrong requests and bad messages get errors, and the session goes on', async () => {
    const session = new Session();
    assert.match(await session.refusal('threads'), /after 'initialize'/);
    await session.send('initialize', {adapterID: 'trigmap'});
    assert.match(await session.refusal('initialize', {adapterID: 'trigmap'}), /already/);
    assert.match(await session.refusal('evaluate', {expression: '1'}), /after 'launch'/);
    assert.match(await session.refusal('launch', {}), /'program' is missing/);
    assert.match(await session.refusal('launch', {program: 7}), /must be a string/);
    assert.match(await session.refusal('launch', {program: den, until: 'soon'}), /'until'/);
    assert.match(await session.refusal('launch', {program: den, recording: den}), /recording can't be read/);
    assert.match(await session.refusal('attach', {}), /only launches/);
    fs.writeFileSync('wrong.xml', '<map format="1" name="wrong"><unit name="a" type="b" at="point(0, 0)"/></map>');
    assert.match(await session.refusal('launch', {program: 'wrong.xml'}), /^wrong.xml:1:\d+: error/);
    session.child.stdin.write('Content-Length: 3\r\n\r\n{{{Content-Length: 2\r\n\r\n[]');
    await session.send('launch', {program: den});
    equal(session.printed.match(/is ignored/g).length, 2);
    assert.match(await session.refusal('readMemory', {}), /isn't supported/);
    equal(await session.refusal('next', {threadId: 1}), 'notStopped');
    assert.match(await session.refusal('stackTrace', {threadId: 99}), /no thread 99/);
    assert.match(await session.refusal('variables', {variablesReference: 99}), /unknown/);
    assert.match(await session.refusal('setBreakpoints', {source: {path: den}, breakpoints: [{}]}), /'line' is missing/);
    const garbled = spawnSync('map-run', ['--dap'], {input: 'POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}'});
    equal([garbled.status, garbled.stdout.length], [2, 0]);
});

test('a game that never ends can be paused', async () => {
    fs.writeFileSync('endless.xml', `<map format="1" name="endless"><variable name="n" type="int"/><trigger>
        <events><every period="1ms"/></events><actions><increase variable="n"/></actions></trigger></map>`);
    const session = await launch({program: path.resolve('endless.xml'), until: '100000h'});
    await session.send('configurationDone');
    await session.go('pause', null, 'pause');
    equal(await session.value('n * 1ms + 1ms == now'), 'true');
    await session.send('continue', {threadId: 1});
    await session.send('disconnect');
    equal(await session.exit, 0);
});

// == Breakpoints ==

test('a breakpoint that can\'t work says why', async () => {
    const session = await launch();
    const results = await session.breakAt('<region', {at: 'loop', condition: 'bonsu gt 1'}, {at: 'loop', condition: 'i'},
        {at: 'loop', hitCondition: 'often'}, {at: 'loop', logMessage: '{i'}, {at: 'call', condition: 'i == 1'});
    const reasons = [/nothing is done here/, /'bonus'/, /true or false/, /hit count/, /without a '}'/, /'i'/];
    results.forEach((result, i) => assert.match(result.verified ? '' : result.message, reasons[i]));
    await session.go('configurationDone', null, 'terminated');
});

test('conditions, hit counts and log points', async () => {
    const session = await launch();
    await session.breakAt({at: 'loop', condition: 'i % 2 == 0', hitCondition: '2'},
        {at: 'howl', logMessage: '{self} {{has}} {howls}', condition: 'wolf#3'});
    await session.go('configurationDone', 'loop');
    await session.has({i: '4', bonus: '11'});
    await session.go('continue', null, 'terminated');
    equal(session.printed.match(/^\[.*has.*/gm), ['[7.000] wolf#3 {has} 0', '[9.000] wolf#3 {has} 1', '[11.000] wolf#3 {has} 2']);
});

test('`only` limits every breakpoint to one unit, or to a player and its units', async () => {
    const session = await launch({only: 'wolf#4'});
    await session.breakAt('call', 'howl');
    await session.go('configurationDone', 'howl');
    await session.has({self: 'wolf#4'});
    const other = await launch({only: 'town'});
    await other.breakAt('call', 'spawn', 'howl');
    await other.go('configurationDone', 'spawn');
    await other.go('continue', null, 'terminated');
});

test('a trigger by its name, and a run error', async () => {
    const session = await launch();
    await session.send('setFunctionBreakpoints', {breakpoints: [{name: 'ambush', condition: 'event.unit == ada'}]});
    await session.send('setExceptionBreakpoints', {filters: ['run-errors']});
    await session.go('configurationDone', 'ambush', 'function breakpoint');
    equal((await session.find('Event: unit_enters', 'region')).value, 'wood');
    await session.go('continue', 'slip', 'exception');
    equal((await session.ask('exceptionInfo', {threadId: session.stopped.threadId})).exceptionId, 'bad-index');
    await session.has({'count(pack)': '3'});
});

test('data breakpoints on a variable, a local, a behavior\'s variable and a field that the game moves', async () => {
    const session = await launchTo('first');
    await session.watch('bonus', {}, await session.find('Locals'));
    await session.go('continue', 'loop', 'data breakpoint');
    await session.has({bonus: '6'});
    await session.watch('ada.position');
    equal((await session.go('continue')).threadId, 1);
    await session.watch('score');
    equal((await session.go('continue', 'hundred')).text, 'ambush changed score from 10 to 100');
    await session.watch('wolf#3.hunter.howls', {condition: 'wolf#3.hunter.howls == 2'});
    await session.go('continue', 'howl');
    await session.has({self: 'wolf#3', now: '9s'});
});

test('a library\'s text comes by reference, and takes breakpoints', async () => {
    const session = await launch();
    const source = (await session.ask('loadedSources')).sources.find(one => one.name.includes('guard'));
    const {content} = await session.ask('source', {sourceReference: source.sourceReference});
    const line = content.split('\n').findIndex(text => text.includes('<order')) + 1;
    equal((await session.ask('setBreakpoints', {source, breakpoints: [{line}]})).breakpoints[0].verified, true);
});

// == Steps and views ==

test('steps go in, over and out, and follow a run through its waits', async () => {
    const session = await launchTo('call');
    equal((await session.ask('scopes', {frameId: session.frame.id})).scopes.map(scope => scope.name), ['Locals', 'World']);
    await session.go('stepIn', 'reward', 'step');
    await session.go('stepIn', 'twice');
    equal(session.frames.map(frame => frame.name), ['twice', 'reward', 'set_out']);
    const page = await session.ask('stackTrace', {threadId: session.stopped.threadId, startFrame: 1, levels: 1});
    equal([page.stackFrames.map(frame => frame.name), page.totalFrames], [['reward'], 3]);
    await session.go('stepOut', 'rest');
    await session.go('next', 'tell');
    await session.has({now: '1s', points: '5'});
    await session.go('stepOut', '<for ');
    const wolves = await launchTo({at: 'lurk', condition: 'wolf#3'});
    await wolves.go('next', 'howl');
    await wolves.has({self: 'wolf#3', now: '7s'});
});

test('waiting runs are threads, which can be looked into and stepped', async () => {
    const session = await launchTo('howl');
    const {threads} = await session.ask('threads');
    const place = `den.xml:${lineOf(den, 'lurk')}`;
    equal(threads.map(thread => thread.name.replace(/\S*den.xml/, 'den.xml')), ['the world at 7s', 'hunter.howl of wolf#2',
        ...[3, 4].map(n => `hunter.howl of wolf#${n}: waits in <wait for="2s"/> at ${place}, until 7s`)]);
    [session.frame] = (await session.ask('stackTrace', {threadId: threads[3].id})).stackFrames;
    await session.has({self: 'wolf#4'});
    session.stopped.threadId = threads[3].id;
    equal((await session.go('next', 'howl')).threadId, threads[3].id);
});

test('the scopes show self and the world, and lists come in pages', async () => {
    const session = await launchTo('howl');
    const value = async (...names) => (await session.find(...names)).value;
    equal(await value('Self: wolf#2', 'phase'), 'prowling');
    equal(await value('Self', 'howls'), '0');
    equal(await value('Self', 'speed'), '5');
    equal(await value('Self', '[modifiers]', '0 (haste)'), 'speed, base 4, by 1, 58s left');
    equal(await value('Self', '[orders]', '0'), 'hold(for: 30s)');
    equal(await value('World', 'chest', '1', 'title'), '\'ring\'');
    equal(await value('World', 'pack', '2', 'owner', 'present'), 'true');
    equal(await value('World', '[triggers]', 'ambush'), 'disabled');
    equal(await session.value((await session.find('World', 'fear', 'wild')).evaluateName), '0');
    const units = await session.find('World', '[units]');
    equal([units.indexedVariables, units.type], [4, 'group']);
    equal((await session.children(units, {filter: 'indexed', start: 1, count: 2})).map(one => one.value), ['wolf#2', 'wolf#3']);
    equal(await session.children(units, {filter: 'named'}), []);
    await session.go('next');
    assert.match(await session.refusal('variables', units), /earlier stop/);
});

test('evaluate takes any expression, and changes nothing', async () => {
    const session = await launchTo('call');
    await session.has({
        'twice(bonus) + 1': '11', '[[bonus], [1, 2]]': '[[5], [1, 2]]',
        'loot(title: \'pin\').worth': '0', 'count(all_units() where it.speed gt 1)': '1', 'ada in circle(point(0, 0), 1)': 'true',
    });
    equal(await session.value('random(1, 1000000)'), await session.value('random(1, 1000000)'));
    for (const [expression, message] of [['chest[7]', /index 7/], ['self', /outside a behavior/], ['', /empty/], ['1 +', /./]])
        assert.match(await session.refusal('evaluate', {expression, frameId: session.frame.id}), message);
    const {targets} = await session.ask('completions', {text: 'max(ada.sp', column: 11, frameId: session.frame.id});
    equal(targets.map(target => target.label), ['speed']);
    await session.go('continue', null, 'terminated');
    assert.ok(session.printed.startsWith(spawnSync('map-run', [den]).stdout.toString()), session.printed);
});

test('values can be set, and the map notices', async () => {
    const session = await launchTo('call');
    const set = async (parent, name, value) => (await session.ask('setVariable', {...await parent, name, value})).value;
    equal(await set(session.find('Locals'), 'bonus', 'bonus * 4'), '20');
    equal(await set(session.find('World'), 'alarm', 'true'), 'true');
    equal(await set(session.find('World', 'fear'), 'wild', '2'), '2');
    equal(await set(session.find('World', 'chest', '0'), 'title', '\'mug\''), '\'mug\'');
    assert.match(await session.refusal('setExpression', {expression: 'ada.alive', value: 'false'}), /can't be changed/);
    assert.match(await session.refusal('setExpression', {expression: 'score', value: '1s'}), /duration/);
    await session.breakAt('howl');
    await session.go('continue');
    equal(await set(session.find('Self'), 'howls', '7'), '7');
    await session.has({howls: '7', 'chest[0].title': '\'mug\''});
    assert.match(session.printed, /^0.000 alarm!\n1.000 score 40\n/);
});

test('a variable of the world that a local hides is still the one that is set', async () => {
    fs.writeFileSync('hidden.xml', fs.readFileSync(den, 'utf8').replace(/bonus/g, 'score'));
    const session = await launchTo('call', {program: path.resolve('hidden.xml')});
    equal((await session.find('World', 'score')).evaluateName, undefined);
    await session.send('setVariable', {...await session.find('World'), name: 'score', value: '70'});
    equal([(await session.find('World', 'score')).value, await session.value('score')], ['70', '5']);
});

test('a behavior\'s watches notice its variable and its unit\'s field being set', async () => {
    fs.writeFileSync('watchful.xml', fs.readFileSync(den, 'utf8').replace('<phase name', `
        <trigger><events><becomes_true that="howls gt 5"/></events><actions><log text="{self} hoarse"/></actions></trigger>
        <trigger><events><becomes_true that="self.life lt 9"/></events><actions><log text="{self} weak"/></actions></trigger>
        <phase name`));
    const session = await launchTo('howl', {program: path.resolve('watchful.xml')});
    await session.send('setExpression', {expression: 'wolf#3.hunter.howls', value: '6'});
    await session.send('setExpression', {expression: 'wolf#4.life', value: '8'});
    await session.go('continue', null, 'terminated');
    assert.match(session.printed, /7.000 wolf#3 hoarse\n7.000 wolf#4 weak\n/);
});

test('`why` in the console follows a trigger', async () => {
    const session = await launchTo('call');
    await session.send('setExpression', {expression: 'fear[wild]', value: '3'});
    await session.value('why slip');
    await session.go('continue', null, 'terminated');
    assert.match(session.printed, /\[20.000\] why slip: after: doesn't start: .* is false \(fear\[wild\] is 3/);
});

// == Going back ==

testBack('stepBack retraces a run, over calls and waits', async env => {
    const session = await launchTo({at: 'loop', hitCondition: '2'}, {}, env);
    await session.go('stepBack', 'loop', 'step');
    await session.has({i: '1', bonus: '5'});
    await session.go('stepBack', '<for ');
    await session.go('stepBack', 'call');
    await session.has({now: '0s', score: '0'});
    await session.go('stepBack', 'first');
    await session.go('stepBack', 'name="set_out"');
    await session.go('stepBack', 'name="set_out"', 'entry');
    await session.breakAt({at: 'howl', condition: 'self == wolf#3 and howls == 1'});
    await session.go('continue', 'howl');
    await session.go('stepBack', 'lurk');
    await session.has({self: 'wolf#3', now: '7s', 'wolf#4.hunter.howls': '0'});
});

testBack('reverseContinue finds who set a value, and earlier breakpoints', async env => {
    const session = await launchTo('slip', {}, env);
    await session.watch('score');
    await session.go('reverseContinue', 'hundred', 'data breakpoint');
    await session.go('reverseContinue', 'reward');
    await session.has({score: '10', now: '0s'});
    await session.go('continue', 'hundred');
    await session.breakAt('loop');
    await session.go('reverseContinue', 'loop', 'breakpoint');
    await session.has({i: '6'});
    equal(new Set(session.printed.match(/dice \d+/g)).size, 1);
});

testBack('a value that was set is a part of the past, until one goes back beyond it', async env => {
    const session = await launchTo('howl', {}, env);
    await session.send('setExpression', {expression: 'howls', value: '50', frameId: session.frame.id});
    await session.breakAt('slip', 'hundred', {at: 'howl', condition: 'wolf#2'});
    for (let i = 0; i < 2; i++)
        await session.go('continue', 'howl');
    await session.go('reverseContinue', 'howl');
    await session.has({howls: '51'});
    await session.go('reverseContinue', 'howl');
    await session.go('reverseContinue', 'hundred');
    await session.breakAt('slip');
    await session.go('continue', 'slip');
    await session.has({'wolf#2.hunter.howls': '3'});
});

test('a test is stepped, and one that fails stops to be looked into', async () => {
    const program = inTree('tests/debug/den-scenarios.xml');
    const session = await launchTo('await', {program, test: 'the wolves come'});
    await session.go('next', 'count');
    await session.go('stepBack', 'await');
    await session.go('continue', null, 'terminated');
    assert.match(session.printed, /The test has passed/);
    const failing = await launch({program, test: 'nobody scores'});
    assert.match((await failing.go('configurationDone')).text, /has failed/);
    await failing.watch('score');
    failing.file = den;
    await failing.go('reverseContinue', 'hundred');
});

testBack('a C host\'s recording leads to the line of its bug, as in docs/debugging.md', async env => {
    const said = execFileSync(path.join(process.env.top_builddir, 'docs/examples/toll-server'), [toll, 'toll.rec']);
    assert.match(said.toString(), /eve has -10 gold/);
    const session = await launch({program: toll, recording: 'toll.rec'}, env);
    const [early] = await session.breakAt({at: '<wait', condition: 'self == kim and crossings == 3'});
    equal(early.reason, 'pending');
    await session.go('configurationDone', '<wait');
    await session.has({now: '71s', 'kim.gold': '10'});
    assert.match(await session.refusal('setExpression', {expression: 'kim.gold', value: '1'}), /replay/);
    await session.breakAt();
    equal((await session.go('continue', null, 'end')).text, 'The recording has ended');
    equal([session.frame.source.path, session.frame.line], [toll, 1]);
    await session.watch('gold', {}, await session.find('World', '[players]', '1'));
    const stop = await session.go('reverseContinue', 'by="-toll"');
    equal(stop.text, 'traveller.cross of eve changed eve.gold from 0 to -10');
    await session.go('stepBack', 'by="-toll"');
    await session.go('stepBack', '<wait');
    await session.has({now: '428.5s', 'self.gold': '10'});
    equal((await session.threadNames()).filter(name => name.startsWith('traveller.cross of eve')).length, 2);
    await session.send('setDataBreakpoints', {breakpoints: []});
    equal((await session.go('continue')).text, 'The recording has ended');
});

testBack('a recorded fight, with units that come and go, replays whole after going back', async env => {
    const program = inTree('maps/outpost.xml');
    spawnSync('map-run', ['--record', 'outpost.rec', '--until', '40s', program]);
    const session = await launch({program, recording: 'outpost.rec'}, env);
    await session.go('configurationDone', null, 'end');
    const atEnd = {};
    for (const expression of ['now', 'all_units()', 'captain.life', 'captain.position', 'random(1, 1000000)'])
        atEnd[expression] = await session.value(expression);
    await session.watch('count(all_units())');
    for (let i = 0; i < 4; i++)
        await session.go('reverseContinue', null, 'data breakpoint');
    await session.send('setDataBreakpoints', {breakpoints: []});
    assert.doesNotMatch((await session.go('continue', null, 'end')).text, /stopped short/);
    await session.has(atEnd);
});

test('a condition may name a player who came late, when going back', async () => {
    fs.writeFileSync('late.xml', `<map format="1" name="late"><trigger><events><every period="1s"/></events><actions>
        <log text="tick"/></actions></trigger></map>`);
    spawnSync('map-run', ['--play', '--speed', '1000', '--record', 'late.rec', 'late.xml'],
        {input: '/wait 2500ms\n/join eve\n/wait 1s\n/quit\n'});
    const session = await launch({program: path.resolve('late.xml'), recording: 'late.rec'});
    await session.go('configurationDone', null, 'end');
    await session.breakAt({at: '<log', condition: 'eve.present'});
    await session.go('reverseContinue', '<log', 'breakpoint');
    await session.has({now: '3s'});
    await session.go('reverseContinue', null, 'entry');
});

test('steps pass through a trigger that is run and a call beside the run, with locals among the actions', async () => {
    fs.writeFileSync('side.xml', `<map format="1" name="side"><unit_type name="elk"/>
        <variable name="bounty" type="int[unit_type]"/>
        <action name="chime"><param name="times" type="int"/><actions>
          <wait for="3s"/><!-- @chime -->
          <log text="{times}"/></actions></action><!-- @rung -->
        <trigger name="other"><actions><!-- @other -->
          <log text="other"/></actions></trigger><!-- @inside -->
        <trigger name="main"><events><map_starts/></events><actions>
          <variable name="late" type="text" value="soon"/><!-- @declare -->
          <run trigger="other"/><!-- @run -->
          <call action="chime(2)" wait="false"/><!-- @beside -->
          <log text="{late}"/></actions></trigger><!-- @last -->
        </map>`);
    const session = await launchTo('declare', {program: path.resolve('side.xml')});
    assert.match(await session.refusal('evaluate', {expression: 'late', frameId: session.frame.id}), /'late'/);
    await session.go('next', 'run');
    await session.has({late: '\'soon\'', [(await session.find('World', 'bounty', 'elk')).evaluateName]: '0'});
    await session.go('stepIn', 'other');
    await session.go('next', 'inside');
    equal(session.frames.map(frame => frame.name), ['other', 'main']);
    await session.go('next', 'beside');
    await session.go('next', 'last');
    const {id} = (await session.ask('threads')).threads.find(thread => thread.name.includes('waits in'));
    equal((await session.ask('stackTrace', {threadId: id})).stackFrames.map(frame => frame.name), ['chime']);
    session.stopped.threadId = id;
    await session.go('next', 'rung');
    await session.go('stepBack', 'chime');
});

test('of a crowd\'s runs, only so many are listed', async () => {
    fs.writeFileSync('crowd.xml', fs.readFileSync(den, 'utf8').replace('count="3"', 'count="1000"'));
    const session = await launchTo('howl', {program: path.resolve('crowd.xml'), maxThreads: 50});
    const names = await session.threadNames();
    equal([names.length, names[0]], [52, 'the world at 7s (50 of its 999 waiting runs are listed)']);
});

// == A running game ==

function testLive(name, mode, body) {
    test(name, async () => {
        if (!process.env.LUA)
            return 'there is no Lua interpreter';
        fs.mkdirSync('server', {recursive: true});
        fs.copyFileSync(den, 'server/den.xml');
        const LUA_CPATH = path.join(process.env.top_builddir, 'src/lua/.libs/?.so');
        const session = new Session(process.env.LUA, [inTree('tests/debug/game.lua'), 'server/den.xml', mode], {LUA_CPATH});
        await session.begin({localRoot: path.dirname(den), remoteRoot: 'server'}, 'attach');
        session.file = den;
        await session.send('configurationDone');
        return body(session, order => session.child.stdin.write(`${order}\n`));
    });
}

testLive('an attached session reads a game, but neither stops nor changes it', 'plain', async (session, order) => {
    equal([session.capabilities.supportsStepBack, session.capabilities.supportsSetVariable], [false, false]);
    await session.breakAt('call');
    order('advance 500');
    await session.go('pause', null, 'pause');
    assert.match(session.printed, /\[0.000\] set_out at server\/den.xml:\d+: bonus is 5\n/);
    const {threads} = await session.ask('threads');
    [session.frame] = (await session.ask('stackTrace', {threadId: threads[1].id})).stackFrames;
    equal([session.frame.source.path, session.frame.line], [den, lineOf(den, 'rest')]);
    const locals = await session.find('Locals');
    assert.match(await session.refusal('setExpression', {expression: 'score', value: '1'}), /allows no changes/);
    assert.match(await session.refusal('next', {threadId: 1}), /never stops/);
    order('advance 2000');
    equal(await session.children(locals), []);
    equal((await session.ask('evaluate', {expression: 'now'})).result, '2s');
});

testLive('where the host allows it, a game stops, steps and changes, also after a reload', 'allowed', async (session, order) => {
    await session.breakAt('call', 'slip');
    await session.after(() => order('advance 500'));
    await session.go('stepIn', 'reward');
    await session.send('setExpression', {expression: 'points', value: '7', frameId: session.frame.id});
    await session.send('continue', {threadId: 1});
    await session.go('pause', null, 'pause');
    await session.has({score: '14', now: '0.5s'});
    await session.send('setExpression', {expression: 'score', value: '1'});
    await session.send('continue', {threadId: 1});
    order('reload server/den.xml');
    await session.after(() => order('advance 20000'));
    equal(session.frame.line, lineOf(den, 'slip'));
    await session.send('disconnect');
    await session.begin({}, 'attach');
    session.frame = null;
    await session.has({now: '20s', score: '1'});
});

runTests(tests);
