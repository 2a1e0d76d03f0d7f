<script lang="ts">
  import Segments from "../ui/Segments.svelte";
  import { sound } from "./sound.svelte";
</script>

<div class="setting">
  <span class="soft small">A chime for my move</span>
  <Segments
    label="A chime for my move"
    options={{ on: "On", off: "Off" }}
    value={sound.muted ? "off" : "on"}
    onchange={(chime) => sound.mute(chime === "off")}
  />
</div>
