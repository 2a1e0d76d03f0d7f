import type { Home, SettingValue } from "../messages";

type Settings = Record<string, SettingValue>;

/** Those that differ from the defaults. */
export function changed(home: Home, settings: Settings): Settings {
  const usual = Object.fromEntries(home.settings.map((setting) => [setting.key, setting.default]));
  return Object.fromEntries(Object.entries(settings).filter(([key, value]) => value !== usual[key]));
}

export function described(home: Home, key: string, value: SettingValue): string {
  const setting = home.settings.find((setting) => setting.key === key);
  return `${setting?.label ?? key}: ${setting?.choices.find((choice) => choice.value === value)?.label ?? value}`;
}

/** A variant's label, with each `key=value` in the page's own words. */
export function worded(home: Home, label: string, settings: Settings): string {
  return label.replace(/(\w+)=[^,( ]*/g, (whole, key: string) =>
    key in settings && key !== "waived_costs" ? described(home, key, settings[key] ?? null) : whole,
  );
}
