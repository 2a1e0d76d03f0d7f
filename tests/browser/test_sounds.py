"""Every sound, rendered at full volume with no speaker."""

import subprocess

from run import ROOT

AS_ONE_SCRIPT = r"""
const source = ["recipes", "synthesis"].map((name) => fs.readFileSync(`src/sound/${name}.ts`, "utf8")).join("\n");
console.log(require("typescript").transpile(source.replace(/^import .*|^export /gm, ""), { target: "es2022" }));
"""
MEASURE = """
const RATE = 22050;
async function render(voices, lowest) {
    const context = new OfflineAudioContext(1, 3 * RATE, RATE), outlet = outletOf(context);
    const speaker = new BiquadFilterNode(context, { type: "highpass", frequency: lowest });
    if (lowest) Object.assign(outlet, { limiter: speaker }).limiter.connect(context.destination);
    // The limiter takes a moment to settle.
    for (const voice of voices) sound(outlet, { ...voice, at: voice.at + 0.5 }, 1, 0);
    return [...(await context.startRendering()).getChannelData(0)];
}
const peak = (samples) => samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0);
function loudest(samples, span = RATE / 5) {
    let [sum, most] = [0, 0];
    samples.forEach((it, at) => (most = Math.max(most, (sum += it ** 2 - (samples[at - span] ?? 0) ** 2))));
    return 10 * Math.log10(most / span);
}
const found = {}, together = ["hit", "shatter", "damage", "broken", "storm"].flatMap((name) => RECIPES[name]);
for (const [name, voices] of Object.entries({ ...RECIPES, together })) {
    const onAPhone = await render(voices, 400);
    const end = Math.floor(RATE * (0.5 + Math.max(...voices.map((it) => it.at + it.lasts))));
    found[name] = [peak(await render(voices, 0)), loudest(onAPhone), peak(onAPhone.slice(end - 8))];
}
return found;
"""


def test_none_clips_clicks_or_is_lost_on_a_phone(player):
    source = subprocess.check_output(["node", "-e", AS_ONE_SCRIPT], cwd=ROOT / "web", text=True)
    found = player.page.evaluate(f"async () => {{{source}{MEASURE}}}")
    assert [name for name, (peak, _, ending) in found.items() if peak > 0.95 or ending > 0.0003] == []
    decibels = [loudness for name, (_, loudness, _) in found.items() if name not in ("card", "together")]
    assert max(decibels) - min(decibels) < 8, found
    assert found["card"][1] > max(decibels) - 15
