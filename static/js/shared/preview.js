// Shows a setting as soon as it is chosen, through the attributes that base.html puts on <html>.

const CHOICES = ["theme", "felt", "back", "text_size", "pace"];
const SWITCHES = [
  "large_faces",
  "four_colours",
  "left_handed",
  "stock_low",
  "sounds",
  "hide_clock",
  "show_score",
  "tap_to_place",
];

document.addEventListener("change", ({ target: { form, name, value, checked } }) => {
  if (!form?.hasAttribute("data-previews")) return;
  const attribute = `data-${name.replaceAll("_", "-")}`;
  if (CHOICES.includes(name)) document.documentElement.setAttribute(attribute, value);
  if (SWITCHES.includes(name)) document.documentElement.toggleAttribute(attribute, checked);
});
