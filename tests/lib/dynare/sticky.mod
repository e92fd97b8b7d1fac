/* Sticky information in two sectors, with a price level
   on which no forecast depends. */
@#include "sticky.inc"
@#ifndef smoothing
  @#define smoothing = 2
@#endif

var x pi i p m
@#for s in sectors
  pi_@{s}
@#endfor
;
varexo e_m
@#for s in sectors
  e_@{s}
@#endfor
;
parameters beta kappa phi rho;
beta = 0.99; kappa = 0.1; phi = 1.5;
@#if smoothing == 0
  rho = 0;
@#elseif smoothing == 2 && "goods" in sectors
  rho = 0.7;
@#else
  rho = 0.9;
@#endif

model(linear);
  x = 0.5*x(+1) + 0.25*x(+2) + 0.2*x(-2) - (i - pi(+1)) + e_m(+1);
  @#for j in 1:length(sectors)
    pi_@{sectors[j]} = 0.5*beta*pi(+1) + @{j/2}*kappa*x + e_@{sectors[j]}
    @#for d in 1:oldest
      + @{0.5^(d + 1)}*EXPECTATION(-@{d})(pi + kappa*(x - x(-1)))
    @#endfor
    ;
  @#endfor
  pi = (pi_goods + pi_services)/2;
  i = rho*i(-1) + (1 - rho)*phi*pi + m;
  m = 0.5*m(-1) + e_m;
  p = p(-1) + pi;
end;

shocks;
  var e_m = 0.25^2;
  var e_goods = 0.04;
  var e_services; stderr 0.1;
  var e_goods, e_services = 0.01;
end;

stoch_simul(order=1);
