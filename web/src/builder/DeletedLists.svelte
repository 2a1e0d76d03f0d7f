<script lang="ts">
  import { count } from "../card/facts";
  import type { ShelfItem } from "../messages";
  import Deleted from "../ui/Deleted.svelte";
  import { builder } from "./api";
  import { TITLES } from "./words";

  let { items, onchange }: { items: ShelfItem[]; onchange: () => Promise<unknown> } = $props();
</script>

<Deleted
  title="Deleted lists"
  {items}
  about={(item) => (item.fault ? "It cannot be opened" : `A ${TITLES[item.use]} of ${count(item.size, "card")}`)}
  restore={(item) => builder.restore(item.id)}
  erase={(item) => builder.erase(item.id)}
  {onchange}
/>
