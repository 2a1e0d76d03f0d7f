<script lang="ts">
  import { seatLook } from "../scry/seats";
  import Avatar from "../ui/Avatar.svelte";
  import { useSitting } from "./context.svelte";

  let { seat }: { seat: number } = $props();
  const { game } = useSitting();
</script>

<Avatar {...seatLook(seat, game.scene?.horde?.seat)} />
