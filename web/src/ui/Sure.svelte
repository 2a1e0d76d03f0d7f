<!-- @component A button for what cannot be taken back: it asks once more. -->
<script lang="ts">
  interface Props {
    label: string;
    question: string;
    onsure: () => void;
    look?: string;
  }
  let { label, question, onsure, look = "button quiet" }: Props = $props();
  let asked = $state(false);

  function press() {
    if (asked) onsure();
    asked = !asked;
  }
</script>

<button class={look} onclick={press} onblur={() => (asked = false)}>{asked ? question : label}</button>
