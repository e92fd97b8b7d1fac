format: jb-book
root: index
parts:
  - caption: First part
    numbered: true
    chapters:
      - file: 01_theory
  - caption: Second part
    numbered: true
    chapters:
      - file: 02_cobweb
  - caption: Appendices
    chapters:
      - file: bibliography
