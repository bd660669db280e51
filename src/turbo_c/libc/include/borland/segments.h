#pragma provides allocmem freemem setblock _dos_allocmem _dos_freemem _dos_setblock
/* Memory from DOS, by paragraphs of 16 bytes. It is taken from the far heap. */
#pragma once
#include <alloc.h>
#include <dos.h>
int __resize_far_in_place(void far *block, unsigned long size);

/* A far block starts 4 bytes into a paragraph, so these use the paragraphs after its first. */
void far *__block_before(unsigned segment) { return MK_FP(segment - 1, sizeof(int) == 2 ? 4 : 0); }
unsigned __free_paragraphs(void) { return farcoreleft() < 32 ? 0 : farcoreleft() / 16 - 2; }

/* Each returns -1, or else the most paragraphs that it could give. */
int allocmem(unsigned paragraphs, unsigned *segment) {
    void far *block = farmalloc(paragraphs * 16L + 16);
    if (block) *segment = FP_SEG(block) + 1;
    return block ? -1 : __free_paragraphs();
}
int setblock(unsigned segment, unsigned paragraphs) {
    if (__resize_far_in_place(__block_before(segment), paragraphs * 16L + 16)) return -1;
    return __free_paragraphs();
}
int freemem(unsigned segment) {
    farfree(__block_before(segment));
    return 0;
}

unsigned __memory_result(int most, unsigned *told) {
    enum { NOT_ENOUGH_MEMORY = 8 };
    if (most == -1) return 0;
    *told = most;
    return NOT_ENOUGH_MEMORY;
}
unsigned _dos_allocmem(unsigned paragraphs, unsigned *segment) {
    return __memory_result(allocmem(paragraphs, segment), segment);
}
unsigned _dos_setblock(unsigned paragraphs, unsigned segment, unsigned *most) {
    return __memory_result(setblock(segment, paragraphs), most);
}
unsigned _dos_freemem(unsigned segment) { return freemem(segment); }
