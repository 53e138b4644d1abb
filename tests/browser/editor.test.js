// The editor, which must lose nothing and change only what it is asked to.

import assert from "node:assert/strict";
import { beginDraft, editBuiltIn, enter, fileOf } from "./editing.js";
import {
  askThrough,
  begin,
  cell,
  holds,
  MISSIONS,
  openFile,
  pageHost,
  pageTestsOn,
  playOut,
  press,
  savedCopy,
  settled,
  shows,
} from "./harness.js";

const host = pageHost();
const pageTest = pageTestsOn(host);

pageTest("a scenario is made in the editor, saved and played", async (page) => {
  await beginDraft(page);
  await press(page, "Battle");
  await enter(page, { Name: "The copse", Turns: "2", Columns: "5", Rows: "5" });
  await press(page, "Ground");
  await cell(page, "a3").dragTo(cell(page, "b3"));
  await press(page, "Units");
  await cell(page, "c1").click();
  await press(page, "Red");
  await page.getByLabel("Type").selectOption("cavalry");
  await cell(page, "c5").click();
  await press(page, "Objectives");
  await cell(page, "c3").click();
  await shows(page, ".check", "Ready to play");

  await press(page, "Ground");
  await press(page, "Impassable");
  await cell(page, "c1").click();
  await shows(page, ".check .error", "impassable");
  assert.equal(await page.locator(".tint.blamed").getAttribute("data-tint"), "c1");
  await press(page, "Undo");
  await page.reload();
  await shows(page, ".check", "Ready to play");
  const toml = await savedCopy(page, "Save the file");
  assert.match(toml, /^W W \. \. \.$/m);
  assert.equal((await askThrough(page, "preview", { toml })).name, "The copse");

  await press(page, "Play it");
  await begin(page);
  await settled(page);
  await holds(page, "c3", "objective worth 1 point");
  await playOut(page);
  await shows(page, ".headline", /of 2: (victory|a draw)/);
});

pageTest("to open and save changes nothing, for every built-in battle", async (page) => {
  const { scenarios } = await askThrough(page, "library", {});
  for (const { builtIn } of scenarios) {
    await page.goto(host.address);
    await editBuiltIn(page, builtIn);
    for (const tool of ["Units", "Objectives", "Sides", "Battle", "Types"]) await press(page, tool);
    const saved = await askThrough(page, "preview", { toml: await fileOf(page) });
    assert.deepEqual(saved, await askThrough(page, "preview", { builtIn }), builtIn);
  }
});

pageTest(
  "an unfinished draft with no name is saved, opened again, and kept beside others",
  async (page) => {
    await beginDraft(page, "tangled");
    await cell(page, "b2").click();
    await press(page, "Battle");
    await enter(page, { Name: "" });
    const toml = await fileOf(page);
    assert.match(toml, /charges = "tangled-mass"/);

    await page.goto(host.address);
    await beginDraft(page, "ecw");
    await page.goto(host.address);
    await openFile(page, toml.replace("format = 1", 'format = 1\nname = "From a file"'));
    await shows(page, "dialog", "at least one unit");
    await press(page, "Open it in the editor");
    await holds(page, "b2", "woods");
    await page.goto(host.address);
    await shows(page, ".saves", /From a file.*My battle.*Untitled battle/);
    await page.locator(".saves li", { hasText: "Untitled battle" }).getByText("Edit").click();
    await press(page, "Undo");
    await press(page, "Undo");
    await holds(page, "b2", "clear");
  },
);

pageTest("the one draft that 0.1 kept is still there", async (page) => {
  const { draft } = await askThrough(page, "draft", { builtIn: "skirmish" });
  await page.evaluate(
    (draft) =>
      (localStorage["vedette-1-draft"] = JSON.stringify({
        draft,
        palette: {},
        chart: {},
        owners: true,
      })),
    draft,
  );
  await page.goto(`${host.address}#editor`);
  await shows(page, ".check", "Ready to play");
  assert.equal(await fileOf(page), (await askThrough(page, "check", { draft })).toml);
});

pageTest("Esc, a second tab and a smaller map lose nothing unasked", async (page) => {
  await editBuiltIn(page, "skirmish");
  const before = await fileOf(page);
  await press(page, "Edit as text");
  await page.getByLabel("The file", { exact: true }).fill("half typed");
  await page.keyboard.press("Escape");
  await page.reload();
  await press(page, "Edit as text");
  assert.equal(await page.getByLabel("The file", { exact: true }).inputValue(), "half typed");
  await page.keyboard.press("Escape");

  await press(page, "Battle");
  await enter(page, { Rows: "4" });
  await shows(page, "dialog", /takes away .* on [a-f][56]/);
  await press(page, "Go back");
  assert.equal(await fileOf(page), before);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, "Impassable");
  await cell(other, "a3").click();
  await holds(page, "a3", "impassable");
  await press(page, "Ground");
  await cell(page, "a4").click();
  await holds(other, "a4", "woods");
  await holds(other, "a3", "impassable");
});

for (const [rules, name] of Object.entries(MISSIONS)) {
  pageTest(`the controls write the scenario language, under ${rules}`, async (page) => {
    await editBuiltIn(page, name);
    const { draft: was } = await askThrough(page, "draft", { builtIn: name });
    await press(page, "Objectives");
    await page.getByLabel("Change").selectOption("0");
    await enter(page, { Points: "7", "Settled after turn": "3" });
    await press(page, "Sides");
    await enter(page, { Briefing: "Go on", "Most orders": "2", Exits: "" });
    await press(page, "Mark on the map: Exits");
    for (const place of ["a1", "b1"]) await cell(page, place).click();
    await press(page, "Add a way to win");
    await page.getByLabel("Enemies destroyed").last().fill("2");
    await page.keyboard.press("Tab");
    await press(page, "Units");
    await page.getByLabel("Change").selectOption("0");
    await enter(page, { "Exit points": "4", "Waits until turn": "2" });
    await press(page, "Battle");
    await enter(page, { "May end from turn": "5", "Ends on a throw of": "6" });

    const { draft } = await askThrough(page, "draft", { toml: await fileOf(page) });
    const [first, ...rest] = was.blue.units;
    assert.deepEqual(draft.red, was.red);
    assert.deepEqual(draft.options, { ...was.options, ends: { from: 5, on: 6 } });
    assert.deepEqual(draft.map.objectives[0], { ...was.map.objectives[0], points: 7, until: 3 });
    assert.deepEqual(draft.blue, {
      ...was.blue,
      briefing: "Go on",
      most_orders: 2,
      exits: ["a1", "b1"],
      wins_if: [...(was.blue.wins_if ?? []), { destroyed: 2 }],
      units: [{ ...first, exit_points: 4, waits_until: 2 }, ...rest],
    });
  });
}

pageTest("a type and a terrain of one's own are added", async (page) => {
  await editBuiltIn(page, "skirmish");
  await press(page, "Types");
  await enter(page, { "New name": "Old Guard" });
  await page.getByLabel("Troops").selectOption("infantry-muskets");
  await enter(page, { Melee: "5" });
  await press(page, "Done");
  await enter(page, { "New name": "orchard" });
  await page.getByLabel("Terrain").selectOption("woods");
  await enter(page, { Letter: "O" });
  await shows(page, ".check", "Ready to play");
  await press(page, "Ground");
  await press(page, "Orchard");
  await cell(page, "a3").click();
  await holds(page, "a3", "orchard");
  assert.match(await fileOf(page), /\[types."old-guard"\]\nlike = "infantry-muskets"\nmelee = 5/);
});
