// The oldest browsers that the site supports, by their names in MDN's compatibility data.

export const OLDEST = { safari: "16.0", safari_ios: "16.0", chrome: "105", firefox: "110" };

export const browserslist = Object.entries(OLDEST).map(
  ([name, version]) => `${name === "safari_ios" ? "ios_saf" : name} ${version}`,
);
