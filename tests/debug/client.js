// A session on top of VS Code's DebugClient, in the words that the tests need.
'use strict';
const assert = require('assert');
const {spawn} = require('child_process');
const fs = require('fs');
const path = require('path');
const {DebugClient} = require('@vscode/debugadapter-testsupport');

const open = new Set();
let abort = error => {
    throw error;
}; // fails the test that is running

// The number of the line that has "@mark" in a comment, or else the text.
function lineOf(file, mark) {
    const lines = fs.readFileSync(file, 'utf8').split('\n');
    const marked = lines.findIndex(line => line.includes(`@${mark} `));
    const found = marked >= 0 ? marked : lines.findIndex(line => line.includes(mark));
    assert.ok(found >= 0, `${file} has no ${mark}`);
    return found + 1;
}

class Session extends DebugClient {
    constructor(command = 'map-run', args = ['--dap'], env = {}) {
        super('', '', 'trigmap');
        this.defaultTimeout = 60000;
        this.events = [];
        this.printed = '';
        this.child = spawn(command, args, {env: {...process.env, ...env}, stdio: ['pipe', 'pipe', 'inherit']});
        this.exit = new Promise(resolve => this.child.on('close', resolve));
        this.connect(this.child.stdout, this.child.stdin);
        this.on('output', event => this.printed += event.body.output);
        for (const name of ['breakpoint', 'exited', 'capabilities'])
            this.on(name, event => this.events.push(event));
        this.exit.then(status => status === 0 || abort(new Error(`${command} has ended with ${status}`)));
        open.add(this);
    }

    async ask(command, args) {
        return (await this.send(command, args)).body;
    }

    async refusal(command, args) {
        const error = await this.send(command, args).then(() => null, failure => failure);
        assert.ok(error, `${command} should fail`);
        return error.message;
    }

    async begin(args, request = 'launch', client = {}) {
        this.file = args.program;
        const initialized = new Promise(resolve => this.once('initialized', resolve));
        this.capabilities = await this.ask('initialize', {adapterID: 'trigmap', supportsVariableType: true, ...client});
        await initialized;
        await this.send(request, args);
        return this;
    }

    // Each is a mark, or an object with one as `at`.
    async breakAt(...wanted) {
        const breakpoints = wanted.map(one => typeof one === 'string' ? {at: one} : one)
            .map(({at, ...options}) => ({...options, line: lineOf(this.file, at)}));
        return (await this.ask('setBreakpoints', {source: {path: this.file}, breakpoints})).breakpoints;
    }

    async watch(name, options = {}, where = {frameId: this.frame && this.frame.id}) {
        const {dataId} = await this.ask('dataBreakpointInfo', {...where, name});
        const {breakpoints} = await this.ask('setDataBreakpoints', {breakpoints: [{dataId, ...options}]});
        assert.ok(breakpoints[0].verified, breakpoints[0].message);
    }

    // Waits for the stop or the end that something leads to.
    async after(cause) {
        const next = new Promise(resolve => {
            const take = event => {
                this.off('stopped', take).off('terminated', take);
                resolve(event);
            };
            this.on('stopped', take).on('terminated', take);
        });
        await cause();
        const event = await next;
        this.stopped = event.event === 'stopped' ? event.body : {reason: 'terminated'};
        if (event.event === 'stopped') {
            this.frames = (await this.ask('stackTrace', {threadId: event.body.threadId})).stackFrames;
            this.frame = this.frames[0];
        }
        return this.stopped;
    }

    // Sends a request that lets the game go, and checks where it next stops, if a mark is given.
    async go(command, mark, reason) {
        const stop = await this.after(() => this.send(command, {threadId: this.stopped ? this.stopped.threadId : 1}));
        if (reason)
            assert.strictEqual(stop.reason, reason);
        if (mark)
            assert.strictEqual(this.frame.line, lineOf(this.file, mark), `${command} stopped at ${this.frame.line}, not ${mark}`);
        return stop;
    }

    async value(expression) {
        return (await this.ask('evaluate', {expression, frameId: this.frame && this.frame.id})).result;
    }

    async has(expected) {
        const found = {};
        for (const expression of Object.keys(expected))
            found[expression] = await this.value(expression);
        assert.deepStrictEqual(found, expected);
    }

    async children(parent, options = {}) {
        return (await this.ask('variables', {variablesReference: parent.variablesReference, ...options})).variables;
    }

    // A scope by the start of its name, and then variables by theirs.
    async find(scope, ...names) {
        let found = (await this.ask('scopes', {frameId: this.frame.id})).scopes.find(one => one.name.startsWith(scope));
        for (const name of names)
            found = (await this.children(found)).find(one => one.name === name);
        assert.ok(found, `there is no ${scope} ${names}`);
        return found;
    }

    async threadNames() {
        return (await this.ask('threads')).threads.map(thread => thread.name);
    }

    async close() {
        open.delete(this);
        this.child.stdin.end();
        assert.strictEqual(await this.exit, 0);
    }
}

// Runs the tests in turn, and reports them as TAP. A session's process must end well, so a sanitizer's report counts.
async function runTests(tests) {
    let failed = 0;
    console.log(`1..${tests.length}`);
    for (const [index, [name, body]] of tests.entries()) {
        const late = new Promise((_, reject) => abort = reject);
        const timer = setTimeout(abort, 60000, new Error('no answer'));
        try {
            const skipped = await Promise.race([body(), late]);
            await Promise.race([Promise.all([...open].map(session => session.close())), late]);
            console.log(`ok ${index + 1} - ${name}${skipped ? ` # SKIP ${skipped}` : ''}`);
        } catch (error) {
            failed++;
            console.log(`not ok ${index + 1} - ${name}\n${error.stack.replace(/^/gm, '# ')}`);
            await Promise.all([...open].map(session => session.child.kill() && session.exit));
            open.clear();
        }
        clearTimeout(timer);
    }
    process.exitCode = failed > 0 ? 1 : 0;
}

const inTree = name => path.join(process.env.top_srcdir, name);

module.exports = {Session, inTree, lineOf, runTests};
