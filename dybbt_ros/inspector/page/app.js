// Every text goes into the page as a text node, never as markup.
"use strict";

const MOST_TURNS = 200;
const TRIGGERS = { exploration: "this state is unfamiliar", confidence: "System 1 was unsure" };
const turns = new Map();
let chosen = "";

const byId = (id) => document.getElementById(id);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function bar(label, share, figure = share.toFixed(2)) {
  const meter = Object.assign(document.createElement("progress"), { value: Math.max(share, 0) });
  return make("div", "bar", make("span", "", label), meter, make("output", "", figure));
}

function fill(id, rows, otherwise) {
  byId(id).replaceChildren(...(rows.length ? rows : [make("p", "none", otherwise)]));
}

const acts = (list) => list.map((act) => [act.intent, act.task, act.slot, act.value].filter(Boolean).join(" ")).join("; ");

function why({ trigger, decided_by: decider }) {
  const reasons = trigger.split("+").map((name) => TRIGGERS[name]);
  if (!trigger) return "System 2 did not run.";
  if (!reasons.every(Boolean)) return trigger;
  return `System 2 ${decider === "system2" ? "ran" : "was too late"}: ${reasons.join(", and ")}.`;
}

function examination(found) {
  const verdict = make("span", found.stands ? "good" : "bad", found.stands ? "stands" : "falls");
  return make("div", "",
    make("p", "", `${found.slot} = ${found.value}, from "${found.evidence}": `, verdict),
    ...found.questions.map((question, round) => bar(make("span", "note", question), found.chances[round])));
}

function explain({ decision, activations = [], beliefs = [], examinations = [] }) {
  const commands = decision.commands.map((c) => `Runs ${c.task}: ${c.slots.map((s) => `${s.slot} = ${s.value}`).join(", ")}`);
  const deliberated = decision.policy === "task" && decision.decided_by !== "guard";
  fill("decision", [
    bar(make("strong", decision.decided_by === "fallback" ? "bad" : "", `${decision.policy}: ${decision.decided_by}`), decision.confidence),
    make("p", "", `Understood (${decision.understood_by}): ${acts(decision.understood) || "nothing"}`),
    make("p", "", `Acts: ${acts(decision.acts) || "none"}`),
    ...commands.map((text) => make("p", "good", text)),
  ]);
  fill("beliefs", beliefs.map((b) => bar(`${b.task}.${b.slot} = ${b.value}${b.evidence && " (inferred)"}`, b.probability)), "No values.");
  fill("activations", activations.map((a) => bar(`${a.policy} ${a.subject}`, a.value)), "None.");
  fill("cognitive", [
    ...(deliberated ? Object.entries(decision.cognitive).map(([name, value]) => bar(name, value)) : []),
    make("p", "note", why(decision)),
  ]);
  fill("plans", decision.plans.map((plan) => bar(`${plan.strategy}: ${plan.moves.join(" + ")}`, plan.score)), "None in this turn.");
  fill("examinations", examinations.map(examination), "No claim in this turn.");
  const stages = [...decision.stages, { stage: "in all", ms: decision.latency_ms }];
  fill("stages", stages.map(({ stage, ms }) => bar(stage, ms / (decision.latency_ms || 1), `${ms.toFixed(ms < 10 ? 1 : 0)} ms`)));
}

function choose(key) {
  chosen = key;
  for (const turn of turns.values()) turn.element.setAttribute("aria-current", turn.key === key);
  explain(turns.get(key));
}

function show(turn) {
  const { heard, say, speaker } = turn.decision;
  const element = turns.get(turn.key)?.element ?? byId("turns").appendChild(make("button", "turn"));
  const isNew = !turns.has(turn.key);
  element.replaceChildren(make("span", "heard", speaker && `${speaker}: `, heard), make("span", "said", say || "(says nothing)"));
  element.onclick = () => choose(turn.key);
  turns.set(turn.key, { ...turn, element });
  if (turns.size > MOST_TURNS) {
    const [oldest] = turns.values();
    oldest.element.remove();
    turns.delete(oldest.key);
  }
  if (isNew) element.scrollIntoView({ block: "nearest" });
  if (isNew || turn.key === chosen) choose(turn.key);
}

function showHealth(health) {
  const item = ([name, text]) => (text === "Ready." ? make("li", "good", name) : make("li", "bad", `${name}: ${text}`));
  byId("health").replaceChildren(...Object.entries(health).sort().map(item));
}

async function follow() {
  for (let version = 0; ; ) {
    try {
      const news = await (await fetch(`turns?after=${version}`)).json();
      version = news.version;
      news.turns.forEach(show);
      showHealth(news.health);
    } catch {
      showHealth({ inspector: "Not running." });
      await pause(1000);
    }
  }
}

async function watch() {
  for (const picture = byId("camera"); ; await pause(500)) {
    const reply = document.hidden ? null : await fetch("camera").catch(() => null);
    const seen = reply?.status === 200;
    URL.revokeObjectURL(picture.src);
    if (seen) picture.src = URL.createObjectURL(await reply.blob());
    picture.hidden = !seen;
    byId("blind").hidden = seen;
  }
}

byId("form").onsubmit = async (event) => {
  event.preventDefault();
  const words = byId("words");
  const reply = await fetch("say", { method: "POST", body: words.value }).catch(() => null);
  byId("notice").textContent = reply ? await reply.text() : "The inspector is not running.";
  if (reply?.ok) words.value = "";
};

follow();
watch();
