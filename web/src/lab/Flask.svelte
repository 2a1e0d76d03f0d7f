<!-- @component The lab's emblem, and its gauge: it fills to a win rate, with a haze over the interval. -->
<script lang="ts">
  import type { Estimate } from "../messages";

  let { rate, bubbling = false }: { rate: Estimate; bubbling?: boolean } = $props();
  const id = $props.id();
  const GLASS = "M39 8v32L9 104q-5 13 9 13h64q14 0 9-13L61 40V8";
  const level = (share: number) => `0 ${117 - share * 100}px`;
</script>

<svg viewBox="0 0 100 122" aria-hidden="true">
  <clipPath {id}><path d={GLASS} /></clipPath>
  <g clip-path="url(#{id})">
    <rect class="air" width="100" height="122" />
    <rect class="haze" width="100" height="122" style:translate={level(rate.high)} />
    <rect class="haze" width="100" height="122" style:translate={level(rate.value)} />
    <rect class="brew" width="100" height="122" style:translate={level(rate.low)} />
    <g class={["bubbles", { bubbling }]}>
      <circle cx="42" cy="100" r="5" /><circle cx="60" cy="88" r="3.5" /><circle cx="51" cy="108" r="2.5" />
    </g>
  </g>
  <path class="glass" d="{GLASS}M33 6h34" />
  <path class="shine" d="M35 62L21 94" />
</svg>

<style>
  svg {
    flex: none;
    height: var(--flask, 3.2rem);
    filter: drop-shadow(0 0 0.6rem #f4a93455);
  }
  rect {
    transition: translate 400ms ease-out;
  }
  .air {
    fill: #0b0d1ecc;
  }
  .haze {
    fill: #f4b03c70;
  }
  .brew {
    fill: #f4b03c;
  }
  circle {
    fill: #fff6dcaa;
  }
  .bubbling circle {
    animation: rise 1.3s ease-in infinite;
  }
  .bubbling circle:nth-child(2) {
    animation-delay: -0.4s;
  }
  .bubbling circle:nth-child(3) {
    animation-delay: -0.9s;
  }
  path {
    fill: none;
    stroke: #fff1cf;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 4.5;
  }
  .shine {
    opacity: 0.45;
    stroke-width: 3;
  }
  @keyframes rise {
    to {
      opacity: 0;
      translate: 0 -65px;
    }
  }
</style>
