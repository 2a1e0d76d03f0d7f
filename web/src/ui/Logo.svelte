<script lang="ts">
  import crest from "../styles/crest.svg";
</script>

<a href="#/"><img src={crest} alt="" />Duelhall</a>

<style>
  a {
    display: inline-flex;
    align-items: center;
    gap: 0.6rem;
    font: 700 1.35rem var(--font-display);
    letter-spacing: 0.04em;
    text-decoration: none;
  }
  img {
    height: 2.3rem;
  }
</style>
