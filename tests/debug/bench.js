// Times a session among 10,000 monsters: node bench.js PATH-OF-map-run. It counts the adapter's own processor time, as
// Linux tells it.
'use strict';
const fs = require('fs');
const os = require('os');
const path = require('path');
const {Session} = require('./client');

const MAP = `<map format="1" name="horde"><player name="wild"/><variable name="omen" type="int"/>
  <region name="land"><rect x="0" y="0" width="5000" height="5000"/></region>
  <unit_type name="wolf"><behave as="hunter"/></unit_type>
  <behavior name="hunter"><variable name="howls" type="int"/>
    <trigger name="howl"><events><behavior_starts/></events><actions><while that="true">
      <wait for="random(1s, 3s)"/>
      <increase variable="howls"/><!-- @howl -->
    </while></actions></trigger></behavior>
  <trigger><events><map_starts/></events>
    <actions><create_unit type="wolf" owner="wild" at="random_point(land)" count="10000"/></actions></trigger>
  <trigger><events><after delay="10s"/></events><actions><set variable="omen" to="1"/></actions></trigger><!-- @omen -->
</map>`;

async function main(program) {
    const session = await new Session(process.argv[2]).begin({program});
    const spent = () => fs.readFileSync(`/proc/${session.child.pid}/schedstat`, 'utf8').split(' ')[0] / 1e6;
    const time = async (what, body) => {
        const before = spent();
        await body();
        console.log(`${(spent() - before).toFixed(1).padStart(8)} ms  ${what}`);
    };
    await session.send('setExceptionBreakpoints', {filters: ['run-errors']});
    await session.breakAt({at: 'howl', condition: 'self == wolf#9000 and now gt 1min'});
    await time('a minute of play, with a conditional breakpoint on them', () => session.go('configurationDone', 'howl'));
    await session.breakAt();
    await time('the threads and self', () => Promise.all([session.threadNames(), session.find('Self', 'howls')]));
    await time('an expression over all of them', () => session.value('count(all_units() where it.hunter.howls gt 30)'));
    await session.go('next', '<wait');
    await time('a step over a wait', () => session.go('next', 'howl'));
    await time('that step back', () => session.go('stepBack', '<wait'));
    await session.watch('omen');
    await time('reverse, 50 s to a data breakpoint', () => session.go('reverseContinue', 'omen'));
    await session.close();
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'trigmap-'));
fs.writeFileSync(path.join(folder, 'horde.xml'), MAP);
main(path.join(folder, 'horde.xml')).finally(() => fs.rmSync(folder, {recursive: true}));
