# Written by `make refresh`.
- cell: import numpy as np
- cell: λ, ρ = 0.8, 0.9
  printed: |
    REE          β = 3.2143
    eigenvalue   -0.2800
    verdict      E-stable
    rate         t^-0.28 (not root-t)
- cell: β = 0
  printed: |
    round  1: β = 0.9000
    round  2: β = 1.5480
    round  3: β = 2.0146
    round  5: β = 2.5923
    round 10: β = 3.0939
    round 20: β = 3.2098
- cell: run = ls.simulate(model, beta0=0, periods=400, paths=80, see
  printed: |
    80 paths of 400 periods. Beliefs at t = 400:
           mean    s.d.
      β  2.5203  0.2633

    small ODE at t = 400: 2.5390, at τ = 5.57
- cell: fig-present-value
  drawn:
    panel 1, x axis: $t$ (linear), limits [= -20 420]
    panel 1, y axis: β (linear), limits [= -0.23830081 3.3459373]
    panel 1, line 1: '30 of #56b4e9 - lw 0.6 alpha 0.6 x[12030: 0 to 400, mean 200, pattern -2.04639037] y[12030: -0.075380895 to 3.1830174, mean 2.2008624, pattern -1.36148855]'
    panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 2.5202621, mean 2.2189676, pattern -0.33349393]'
    panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 3.2142857 3.2142857]'
    panel 1, legend 1: average | REE
    panel 2, x axis: $\tau$ (linear), limits [= -1.5 31.5]
    panel 2, y axis: β (linear), limits [= -0.5 10.5]
    panel 2, line "ODE from 0": '#d55e00 - lw 1.8 x[201: 0 to 30, mean 15, pattern 0.04061454] y[201: 0 to 3.2135629, mean 2.8255685, pattern -0.01459897]'
    panel 2, line "ODE from 10": '#009e73 -. lw 1.8 x[201: 0 to 30, mean 15, pattern 0.04061454] y[201: 3.2158116 to 10, mean 4.0349109, pattern 0.73246843]'
    panel 2, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 3.2142857 3.2142857]'
    panel 2, legend 1: ODE from 0 | ODE from 10 | REE
    panel 3, x axis: β (linear), limits [= -1 7]
    panel 3, y axis: T(β) − β (linear), limits [= -1.172 1.292]
    panel 3, line 1: '#777777 - lw 0.8 x[= 0 1] y[= 0 0]'
    panel 3, line 2: '#0072b2 - lw 2 x[241: -1 to 7, mean 3, pattern -0.25944271] y[241: -1.06 to 1.18, mean 0.06, pattern 0.55592300]'
    panel 3, line 3: '#d55e00 > lw 1.8 x[6: -0.66666667 to 2.6666667, mean 1, pattern 0.45926704] y[6: 0 to 0, mean 0, pattern 0.00000000]'
    panel 3, line 4: '#d55e00 < lw 1.8 x[6: 3.3333333 to 6.6666667, mean 5, pattern 0.97862731] y[6: 0 to 0, mean 0, pattern 0.00000000]'
    panel 3, line "REE": '#000000 o lw 1.8 x[= 3.2142857] y[= 0]'
    panel 3, legend 1: REE
- cell: 'for t in (1, 10, 100, 400):'
  printed: |
    t =   1: price / present value averages 0.28
    t =  10: price / present value averages 0.51
    t = 100: price / present value averages 0.76
    t = 400: price / present value averages 0.84
- cell: slider-lambda
  drawn:
    frame 1, readout: 'λ = 0 · REE: β = 0.9000 · E-stable [= 0]'
    frame 1, legend 1: average | small ODE | REE
    frame 1, panel 1, x axis: $t$ (linear), limits [= 0 400]
    frame 1, panel 1, y axis: β (linear), limits [= -0.5 9]
    frame 1, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.048243983 to 1.1946208, mean 0.86737264, pattern -0.92772911]'
    frame 1, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 0.89851293, mean 0.86881033, pattern -0.26913373]'
    frame 1, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 0.89657887, mean 0.87964048, pattern -0.22273366]'
    frame 1, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 0.9 0.9]'
    frame 1, panel 2, x axis: β (linear), limits [= -0.5 9]
    frame 1, panel 2, y axis: T(β) − β (linear), limits [= -4.75 4.75]
    frame 1, panel 2, line 1: '#777777 - lw 0.8 x[= 0 1] y[= 0 0]'
    frame 1, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -8.1 to 1.4, mean -3.35, pattern 0.28401698]'
    frame 1, panel 2, line 3: '#d55e00 > lw 1.8 x[= -0.10416667 0.6875] y[= -0 0]'
    frame 1, panel 2, line 4: '#d55e00 < lw 1.8 x[10: 1.4791667 to 8.6041667, mean 5.0416667, pattern 1.01104124] y[10: 0 to 0, mean 0, pattern 0.00000000]'
    frame 1, panel 2, line "REE": '#000000 o lw 1.8 x[= 0.9] y[= 0]'
    frame 2, readout: 'λ = 0.08 · REE: β = 0.9698 · E-stable [= 0.08]'
    frame 2, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.048198802 to 1.2627926, mean 0.93077794, pattern -0.91667437]'
    frame 2, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 0.96715889, mean 0.93278237, pattern -0.27451042]'
    frame 2, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 0.9643212, mean 0.94315561, pattern -0.22799598]'
    frame 2, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 0.96982759 0.96982759]'
    frame 2, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -7.452 to 1.364, mean -3.044, pattern 0.29241275]'
    frame 2, panel 2, line "REE": '#000000 o lw 1.8 x[= 0.96982759] y[= 0]'
    frame 3, readout: 'λ = 0.16 · REE: β = 1.0514 · E-stable [= 0.16]'
    frame 3, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.048153621 to 1.3360904, mean 1.0033566, pattern -0.90466110]'
    frame 3, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 1.0465985, mean 1.0061276, pattern -0.28029904]'
    frame 3, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 1.0424855, mean 1.0157194, pattern -0.23375884]'
    frame 3, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 1.0514019 1.0514019]'
    frame 3, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -6.804 to 1.328, mean -2.738, pattern 0.30240279]'
    frame 3, panel 2, line "REE": '#000000 o lw 1.8 x[= 1.0514019] y[= 0]'
    frame 4, readout: 'λ = 0.24 · REE: β = 1.1480 · E-stable [= 0.24]'
    frame 4, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.04810844 to 1.4148799, mean 1.0869827, pattern -0.89170420]'
    frame 4, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 1.1393115, mean 1.0907917, pattern -0.28653923]'
    frame 4, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 1.1334183, mean 1.099176, pattern -0.24005639]'
    frame 4, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 1.1479592 1.1479592]'
    frame 4, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -6.156 to 1.292, mean -2.432, pattern 0.31445451]'
    frame 4, panel 2, line "REE": '#000000 o lw 1.8 x[= 1.1479592] y[= 0]'
    frame 5, readout: 'λ = 0.32 · REE: β = 1.2640 · E-stable [= 0.32]'
    frame 5, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.048063259 to 1.4995478, mean 1.1839946, pattern -0.87773658]'
    frame 5, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 1.2484801, mean 1.1892096, pattern -0.29322842]'
    frame 5, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 1.2401299, mean 1.195837, pattern -0.24691897]'
    frame 5, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 1.2640449 1.2640449]'
    frame 5, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -5.508 to 1.256, mean -2.126, pattern 0.32921069]'
    frame 5, panel 2, line "REE": '#000000 o lw 1.8 x[= 1.2640449] y[= 0]'
    frame 6, readout: 'λ = 0.4 · REE: β = 1.4062 · E-stable [= 0.4]'
    frame 6, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.048018078 to 1.5905025, mean 1.2973236, pattern -0.86337852]'
    frame 6, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 1.3782115, mean 1.3044433, pattern -0.30037224]'
    frame 6, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 1.3665111, mean 1.3086179, pattern -0.25437070]'
    frame 6, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 1.40625 1.40625]'
    frame 6, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -4.86 to 1.22, mean -1.82, pattern 0.34754606]'
    frame 6, panel 2, line "REE": '#000000 o lw 1.8 x[= 1.40625] y[= 0]'
    frame 7, readout: 'λ = 0.48 · REE: β = 1.5845 · E-stable [= 0.48]'
    frame 7, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.047972897 to 1.7366775, mean 1.4306602, pattern -0.84925214]'
    frame 7, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 1.5338354, mean 1.4403593, pattern -0.30793562]'
    frame 7, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 1.5176276, mean 1.4412181, pattern -0.26242658]'
    frame 7, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 1.584507 1.584507]'
    frame 7, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -4.212 to 1.184, mean -1.514, pattern 0.37057443]'
    frame 7, panel 2, line 3: '#d55e00 > lw 1.8 x[= -0.10416667 0.6875 1.4791667] y[= -0 0 0]'
    frame 7, panel 2, line 4: '#d55e00 < lw 1.8 x[9: 2.2708333 to 8.6041667, mean 5.4375, pattern 1.48424207] y[9: 0 to 0, mean 0, pattern 0.00000000]'
    frame 7, panel 2, line "REE": '#000000 o lw 1.8 x[= 1.584507] y[= 0]'
    frame 8, readout: 'λ = 0.56 · REE: β = 1.8145 · E-stable [= 0.56]'
    frame 8, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.047927716 to 1.9661036, mean 1.5886704, pattern -0.83585474]'
    frame 8, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 1.7223815, mean 1.6018597, pattern -0.31594542]'
    frame 8, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 1.7001217, mean 1.5983611, pattern -0.27108925]'
    frame 8, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 1.8145161 1.8145161]'
    frame 8, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -3.564 to 1.148, mean -1.208, pattern 0.39932389]'
    frame 8, panel 2, line "REE": '#000000 o lw 1.8 x[= 1.8145161] y[= 0]'
    frame 9, readout: 'λ = 0.64 · REE: β = 2.1226 · E-stable [= 0.64]'
    frame 9, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.047882536 to 2.2521212, mean 1.7772758, pattern -0.82153436]'
    frame 9, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 1.9529779, mean 1.7951827, pattern -0.32439951]'
    frame 9, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 1.9227631, mean 1.7861129, pattern -0.28034555]'
    frame 9, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 2.1226415 2.1226415]'
    frame 9, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -2.916 to 1.112, mean -0.902, pattern 0.40977757]'
    frame 9, panel 2, line "REE": '#000000 o lw 1.8 x[= 2.1226415] y[= 0]'
    frame 10, readout: 'λ = 0.72 · REE: β = 2.5568 · E-stable [= 0.72]'
    frame 10, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.047837355 to 2.6054099, mean 2.0040192, pattern -0.80686426]'
    frame 10, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 2.2375918, mean 2.0282941, pattern -0.33328418]'
    frame 10, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 2.1972061, mean 2.0123093, pattern -0.29016330]'
    frame 10, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 2.5568182 2.5568182]'
    frame 10, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -2.268 to 1.076, mean -0.596, pattern 0.41815432]'
    frame 10, panel 2, line 3: '#d55e00 > lw 1.8 x[= -0.10416667 0.6875 1.4791667 2.2708333] y[= -0 0 0 0]'
    frame 10, panel 2, line 4: '#d55e00 < lw 1.8 x[8: 3.0625 to 8.6041667, mean 5.8333333, pattern 1.02918211] y[8: 0 to 0, mean 0, pattern 0.00000000]'
    frame 10, panel 2, line "REE": '#000000 o lw 1.8 x[= 2.5568182] y[= 0]'
    frame 11, readout: 'λ = 0.8 · REE: β = 3.2143 · E-stable [= 0.8]'
    frame 11, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.047792174 to 3.0442144, mean 2.2785402, pattern -0.79354862]'
    frame 11, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 2.5920688, mean 2.3113967, pattern -0.34251439]'
    frame 11, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 2.5390365, mean 2.2871299, pattern -0.30048890]'
    frame 11, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 3.2142857 3.2142857]'
    frame 11, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -1.62 to 1.04, mean -0.29, pattern 0.44296988]'
    frame 11, panel 2, line 3: '#d55e00 > lw 1.8 x[5: -0.10416667 to 3.0625, mean 1.4791667, pattern 0.33606897] y[5: 0 to 0, mean 0, pattern 0.00000000]'
    frame 11, panel 2, line 4: '#d55e00 < lw 1.8 x[7: 3.8541667 to 8.6041667, mean 6.2291667, pattern 0.59063299] y[7: 0 to 0, mean 0, pattern 0.00000000]'
    frame 11, panel 2, line "REE": '#000000 o lw 1.8 x[= 3.2142857] y[= 0]'
    frame 12, readout: 'λ = 0.82 · REE: β = 3.4351 · E-stable [= 0.82]'
    frame 12, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.047780878 to 3.1698836, mean 2.3560134, pattern -0.79028772]'
    frame 12, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 2.6939726, mean 2.3914442, pattern -0.34486798]'
    frame 12, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 2.6373363, mean 2.3649086, pattern -0.30314124]'
    frame 12, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 3.4351145 3.4351145]'
    frame 12, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -1.458 to 1.031, mean -0.2135, pattern 0.45594786]'
    frame 12, panel 2, line "REE": '#000000 o lw 1.8 x[= 3.4351145] y[= 0]'
    frame 13, readout: 'λ = 0.84 · REE: β = 3.6885 · E-stable [= 0.84]'
    frame 13, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.047769583 to 3.3027486, mean 2.4374521, pattern -0.78659044]'
    frame 13, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 2.8020787, mean 2.4756549, pattern -0.34723759]'
    frame 13, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 2.7415138, mean 2.4467811, pattern -0.30581928]'
    frame 13, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 3.6885246 3.6885246]'
    frame 13, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -1.296 to 1.022, mean -0.137, pattern 0.47530385]'
    frame 13, panel 2, line "REE": '#000000 o lw 1.8 x[= 3.6885246] y[= 0]'
    frame 14, readout: 'λ = 0.86 · REE: β = 3.9823 · E-stable [= 0.86]'
    frame 14, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.047758288 to 3.4455311, mean 2.5230948, pattern -0.78314517]'
    frame 14, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 2.9166895, mean 2.5642823, pattern -0.34962196]'
    frame 14, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 2.8519907, mean 2.5330086, pattern -0.30852153]'
    frame 14, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 3.9823009 3.9823009]'
    frame 14, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -1.134 to 1.013, mean -0.0605, pattern 0.50145680]'
    frame 14, panel 2, line 3: '#d55e00 > lw 1.8 x[6: -0.10416667 to 3.8541667, mean 1.875, pattern 0.71471319] y[6: 0 to 0, mean 0, pattern 0.00000000]'
    frame 14, panel 2, line 4: '#d55e00 < lw 1.8 x[6: 4.6458333 to 8.6041667, mean 6.625, pattern 0.98882830] y[6: 0 to 0, mean 0, pattern 0.00000000]'
    frame 14, panel 2, line "REE": '#000000 o lw 1.8 x[= 3.9823009] y[= 0]'
    frame 15, readout: 'λ = 0.88 · REE: β = 4.3269 · E-stable [= 0.88]'
    frame 15, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.047746993 to 3.6075426, mean 2.6131957, pattern -0.77955189]'
    frame 15, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 3.0382324, mean 2.6575966, pattern -0.35201976]'
    frame 15, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 2.9692224, mean 2.6238706, pattern -0.31124643]'
    frame 15, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 4.3269231 4.3269231]'
    frame 15, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -0.972 to 1.004, mean 0.016, pattern 0.53769439]'
    frame 15, panel 2, line "REE": '#000000 o lw 1.8 x[= 4.3269231] y[= 0]'
    frame 16, readout: 'λ = 0.9 · REE: β = 4.7368 · E-stable [= 0.9]'
    frame 16, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.047735698 to 3.787324, mean 2.7080257, pattern -0.77608525]'
    frame 16, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 3.1671914, mean 2.7558855, pattern -0.35442965]'
    frame 16, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 3.0937002, mean 2.7196669, pattern -0.31399235]'
    frame 16, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 4.7368421 4.7368421]'
    frame 16, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -0.81 to 0.995, mean 0.0925, pattern 0.58287892]'
    frame 16, panel 2, line 3: '#d55e00 > lw 1.8 x[7: -0.10416667 to 4.6458333, mean 2.2708333, pattern 0.22416595] y[7: 0 to 0, mean 0, pattern 0.00000000]'
    frame 16, panel 2, line 4: '#d55e00 < lw 1.8 x[5: 5.4375 to 8.6041667, mean 7.0208333, pattern 0.75275370] y[5: 0 to 0, mean 0, pattern 0.00000000]'
    frame 16, panel 2, line "REE": '#000000 o lw 1.8 x[= 4.7368421] y[= 0]'
    frame 17, readout: 'λ = 0.92 · REE: β = 5.2326 · E-stable [= 0.92]'
    frame 17, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.047724402 to 3.9795626, mean 2.8078731, pattern -0.77255562]'
    frame 17, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 3.3040865, mean 2.859456, pattern -0.35685025]'
    frame 17, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 3.2259547, mean 2.8207187, pattern -0.31675759]'
    frame 17, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 5.2325581 5.2325581]'
    frame 17, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -0.648 to 0.986, mean 0.169, pattern 0.63919759]'
    frame 17, panel 2, line "REE": '#000000 o lw 1.8 x[= 5.2325581] y[= 0]'
    frame 18, readout: 'λ = 0.94 · REE: β = 5.8442 · E-stable [= 0.94]'
    frame 18, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.047713107 to 4.1852118, mean 2.9130455, pattern -0.76872620]'
    frame 18, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 3.4494761, mean 2.968635, pattern -0.35928015]'
    frame 18, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 3.3665593, mean 2.9273701, pattern -0.31954036]'
    frame 18, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 5.8441558 5.8441558]'
    frame 18, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -0.486 to 0.977, mean 0.2455, pattern 0.69670999]'
    frame 18, panel 2, line 3: '#d55e00 > lw 1.8 x[8: -0.10416667 to 5.4375, mean 2.6666667, pattern 0.83885431] y[8: 0 to 0, mean 0, pattern 0.00000000]'
    frame 18, panel 2, line 4: '#d55e00 < lw 1.8 x[= 6.2291667 7.0208333 7.8125 8.6041667] y[= 0 0 0 0]'
    frame 18, panel 2, line "REE": '#000000 o lw 1.8 x[= 5.8441558] y[= 0]'
    frame 19, readout: 'λ = 0.96 · REE: β = 6.6176 · E-stable [= 0.96]'
    frame 19, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.047701812 to 4.4053003, mean 3.0238704, pattern -0.76503344]'
    frame 19, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 3.6039606, mean 3.0837712, pattern -0.36171793]'
    frame 19, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 3.5161333, mean 3.0399906, pattern -0.32233887]'
    frame 19, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 6.6176471 6.6176471]'
    frame 19, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -0.324 to 0.968, mean 0.322, pattern 0.74169446]'
    frame 19, panel 2, line 3: '#d55e00 > lw 1.8 x[9: -0.10416667 to 6.2291667, mean 3.0625, pattern 1.40878892] y[9: 0 to 0, mean 0, pattern 0.00000000]'
    frame 19, panel 2, line 4: '#d55e00 < lw 1.8 x[= 7.0208333 7.8125 8.6041667] y[= 0 0 0]'
    frame 19, panel 2, line "REE": '#000000 o lw 1.8 x[= 6.6176471] y[= 0]'
    frame 20, readout: 'λ = 0.98 · REE: β = 7.6271 · E-stable [= 0.98]'
    frame 20, panel 1, line 1: '15 of #56b4e9 - lw 0.6 alpha 0.6 x[6015: 0 to 400, mean 200, pattern -1.35010620] y[6015: -0.047690517 to 4.6409379, mean 3.1406972, pattern -0.76109520]'
    frame 20, panel 1, line "average": '#0072b2 - lw 2.2 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 3.7681852, mean 3.2052365, pattern -0.36416216]'
    frame 20, panel 1, line "small ODE": '#d55e00 -. lw 1.8 x[401: 0 to 400, mean 200, pattern -0.48185207] y[401: 0 to 3.6753463, mean 3.1589761, pattern -0.32515122]'
    frame 20, panel 1, line "REE": '#000000 -- lw 1.2 x[= 0 1] y[= 7.6271186 7.6271186]'
    frame 20, panel 2, line 2: '#0072b2 - lw 2 x[241: -0.5 to 9, mean 4.25, pattern -0.19090789] y[241: -0.162 to 0.959, mean 0.3985, pattern 0.59170495]'
    frame 20, panel 2, line 3: '#d55e00 > lw 1.8 x[10: -0.10416667 to 7.0208333, mean 3.4583333, pattern 0.89052496] y[10: 0 to 0, mean 0, pattern 0.00000000]'
    frame 20, panel 2, line 4: '#d55e00 < lw 1.8 x[= 7.8125 8.6041667] y[= 0 0]'
    frame 20, panel 2, line "REE": '#000000 o lw 1.8 x[= 7.6271186] y[= 0]'
