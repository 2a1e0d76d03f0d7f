<script lang="ts">
  import { seatLook } from "../scry/seats";
  import Avatar from "../ui/Avatar.svelte";

  let { seat }: { seat: number } = $props();
</script>

<Avatar {...seatLook(seat)} />
