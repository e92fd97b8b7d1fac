# Written by `make refresh`.
- cell: import matplotlib.pyplot as plt
- cell: a, t = 1, np.arange(201)
- cell: fig-rational-two-kinds
  drawn:
    legend 1: 'within: Bayes | about: least squares | REE'
    panel 1, x axis: $t$ (linear), limits [= -10 210]
    panel 1, y axis: forecast (linear), limits [= -0.69313011 4.9910544]
    panel 1, band 1: '#009e732e x[405: 0 to 200, mean 99.753086, pattern -0.32001609] y[405: -0.43475809 to 4.7326824, mean 2.4266386, pattern -0.53258955]'
    'panel 1, line "within: Bayes"': '#009e73 -. lw 1.8 x[201: 0 to 200, mean 100, pattern 0.04061462] y[201: 0 to 2.5820788, mean 2.4076103, pattern 0.18157136]'
    panel 1, band 2: '#0072b22e x[405: 0 to 200, mean 99.753086, pattern -0.32001609] y[405: -0.18958625 to 2.6865601, mean 2.0227176, pattern -0.42976071]'
    'panel 1, line "about: least squares"': '#0072b2 - lw 1.8 x[201: 0 to 200, mean 100, pattern 0.04061462] y[201: 0 to 2.1381955, mean 1.9383984, pattern 0.11500088]'
    panel 1, line "REE": '#000000 -- lw 1 x[= 0 1] y[= 2.5 2.5]'
    panel 1, text 1: $b = 0.6$
    panel 2, x axis: $t$ (linear), limits [= -10 210]
    panel 2, y axis: (linear), limits [= -6.0313898 22.540173]
    panel 2, band 1: '#009e732e x[405: 0 to 200, mean 99.753086, pattern -0.32001609] y[405: -4.7326824 to 0.43475809, mean -2.4253109, pattern 0.01349492]'
    'panel 2, line "within: Bayes"': '#009e73 -. lw 1.8 x[201: 0 to 200, mean 100, pattern 0.04061462] y[201: -2.5820788 to 0, mean -2.4076103, pattern -0.18157136]'
    panel 2, band 2: '#0072b22e x[405: 0 to 200, mean 99.753086, pattern -0.32001609] y[405: -0.21049693 to 21.241465, mean 10.47992, pattern -0.47905794]'
    'panel 2, line "about: least squares"': '#0072b2 - lw 1.8 x[201: 0 to 200, mean 100, pattern 0.04061462] y[201: 0 to 13.954978, mean 9.3372706, pattern 0.02930656]'
    panel 2, line "REE": '#000000 -- lw 1 x[= 0 1] y[= -2.5 -2.5]'
    panel 2, text 1: $b = 1.4$
- cell: w = 5
  printed: |2
      t   posterior mean          RLS
      1      -0.00173562  -0.00173562
     10       0.78573806   0.78573806
    100       1.31598288   1.31598288
- cell: dates = [10, 100, 1_000, 10_000]
  printed: |
    share of 95% intervals that contain β_f
        t =      10     100   1,000  10,000
    b = 0.0    0.96    0.95    0.96    0.95
    b = 0.6    0.78    0.55    0.40    0.30
    b = 0.9    0.63    0.26    0.10    0.04
- cell: print("avoidable squared error, % of σ²")
  printed: |
    avoidable squared error, % of σ²
        t =      10     100   1,000  10,000
    b = 0.6    22.3     4.1     0.7     0.1
    b = 0.9    67.3    43.4    27.5    17.3
