<script setup lang="ts">
import { ref } from 'vue';

const score = ref(0);
</script>

<template>
  <color-blocks
    mode="classic"
    board="RRR/RRR"
    :colors="['red', 'blue']"
    :symbols="false"
    @game-over="score = $event.detail.score"
  />
  <output>{{ score }}</output>
  <fuzz-ball :half-lines="false" :balls="3" size="auto" expand="button" />
  <!-- @vue-expect-error A number of balls is not a list. -->
  <fuzz-ball :half-lines="false" :balls="3" :lives="[]" />
</template>
