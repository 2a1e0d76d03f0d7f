<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { useLobby } from "./lobby.svelte";

  const lobby = useLobby();
</script>

<button class="tile bring" onclick={() => ((lobby.problem = ""), (lobby.bringing = true))}>
  <Icon name="plus" /><b>Bring your own</b><span class="soft small">Drop or paste a deck</span>
</button>
