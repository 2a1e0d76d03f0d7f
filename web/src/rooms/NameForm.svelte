<script lang="ts">
  import { lastName } from "./keepsakes";

  let { action, onname }: { action: string; onname: (name: string) => void } = $props();
  let name = $state(lastName());

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onname(name.trim());
  }
</script>

<form onsubmit={submit}>
  <label>
    <b>Your name</b>
    <input maxlength="20" autocomplete="nickname" enterkeyhint="go" bind:value={name} {@attach (box) => box.select()} />
  </label>
  <button class="button gold" disabled={!name.trim()}>{action}</button>
</form>

<style>
  form,
  label {
    display: grid;
    gap: var(--space-3);
    width: 100%;
    text-align: left;
  }
  label {
    gap: var(--space-1);
  }
  input {
    width: 100%;
    outline-offset: -1px;
  }
  button {
    min-height: 3.1rem;
    font-size: 1.1rem;
  }
</style>
