<!-- @component An estimate on a scale: a dot, and a bar for its 95% interval. The figures stand beside it as text. -->
<script lang="ts">
  import type { Estimate } from "../messages";

  interface Props {
    of: Estimate;
    /** The scale runs this far each way from 0. Without it, from 0 to 1. */
    reach?: number;
    colour?: string;
  }
  let { of, reach, colour = "var(--gold)" }: Props = $props();
  const at = (value: number) => Math.min(Math.max(reach ? 0.5 + value / reach / 2 : value, 0), 1) * 100;
</script>

<span class="scale" aria-hidden="true" style:color={colour}>
  {#if !reach}<span class="fill" style:width="{at(of.value)}%"></span>{/if}
  <span class="bar" style:left="{at(of.low)}%" style:right="{100 - at(of.high)}%"></span>
  <span class="dot" style:left="{at(of.value)}%"></span>
</span>

<style>
  .scale {
    position: relative;
    display: block;
    height: 1.1rem;
    border-radius: 0.3rem;
    background:
      linear-gradient(#ffffff55 0 0) 50% / 1px 100% no-repeat,
      #090b1a;
  }
  .scale span {
    position: absolute;
    background: currentColor;
    transition: all 300ms ease-out;
  }
  .fill {
    inset-block: 0;
    border-radius: 0.3rem 0 0 0.3rem;
    opacity: 0.22;
  }
  .bar {
    inset-block: 35%;
    border-radius: 1rem;
  }
  .dot {
    top: 50%;
    width: 0.6rem;
    height: 0.6rem;
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px #090b1a;
    translate: -50% -50%;
  }
</style>
