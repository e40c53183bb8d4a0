// Attaches to a zone of the example cluster, for tests/skynet/cluster.sh: node attach.js PORT
'use strict';
const assert = require('assert');
const {DebugClient} = require('@vscode/debugadapter-testsupport');
const {inTree, lineOf} = require('./client');

async function main() {
    const map = inTree('docs/examples/cluster/maps/wilds.xml');
    const client = new DebugClient('', '', 'trigmap');
    await client.start(Number(process.argv[2]));
    await client.initializeRequest();
    await client.attachRequest({});
    const printed = new Promise(resolve => client.on('output', ({body}) => body.source && resolve(body.output)));
    const breakpoints = [{line: lineOf(map, 'self.earned + 1'), logMessage: '{self} earns at {self.kills % 3}'}];
    assert.ok((await client.setBreakpointsRequest({source: {path: map}, breakpoints})).body.breakpoints[0].verified);
    await client.configurationDoneRequest();
    console.log(await printed);
    console.log((await client.evaluateRequest({expression: 'edition gt 0'})).body.result);
    await client.send('setExpression', {expression: 'festivals', value: '9'}).catch(error => console.log(error.message));
    await client.stop();
}

setTimeout(() => assert.fail('the zone has not answered'), 20000).unref();
main().then(() => process.exit(0));
