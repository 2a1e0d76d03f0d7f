import "@fontsource/barlow/500.css";
import "@fontsource/barlow/600.css";
import "@fontsource/barlow/700.css";
import "@fontsource/barlow-condensed/600.css";
import "@fontsource/barlow-condensed/700.css";
import "@fontsource/cinzel/700.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/card.css";
import "./styles/card-kinds.css";
import { mount } from "svelte";
import App from "./App.svelte";
import { guardAgainstDoubleClicks } from "./ui/double-clicks";

guardAgainstDoubleClicks();
mount(App, { target: document.body });
