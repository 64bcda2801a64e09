// Links, files, merging and progress. Only lazy code imports values from here, after `loadSaves`.
export * from "./generated/saves.js";
export { default as init } from "./generated/saves.js";
