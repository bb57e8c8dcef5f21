/* No vector table and no start-up code, so that a probe is charged for all that it uses, memcpy included. */
ENTRY(_start)

SECTIONS
{
  /* Padded with `nop`, because the default filler disassembles as a branch. */
  .text : { *(.text .text.*) } =0x00BF00BF
  .rodata : { *(.rodata .rodata.*) }
  .data : { *(.data .data.*) }
  .bss : { *(.bss .bss.*) }
  .stack_sizes (INFO) : { KEEP(*(.stack_sizes)) }

  /* Nothing unwinds. cortex-m-rt drops these tables too. */
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab.*) }
}
