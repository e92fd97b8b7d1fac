// Each function once, with a steady state to be found from a rough guess.
var a b c d f g;
varexo e u;
parameters rho;
rho = 0.8;

model;
  a = 0.1 + rho*a(-1) + e;
  b = sin(a) + cos(2*a) + tan(a) + asin(a) + acos(a/2) + atan(a(-1));
  c^3 + c = sqrt(b) + cbrt(a) + ln(b) + log10(a) + a^b + 2^-a - u^2;
  d = normcdf(a) + normpdf(a(+1)) + normcdf(a, 0.2, b) + normpdf(c, a, 2) + erf(a);
  f = abs(a - 1) + max(a, 0.1) + min(a, 0.1) + sign(a)*a + (a > 0)*b - -a^2;
  log(g) = 0.5*log(g(+1)) + d/f/c;
end;

initval;
  u = 0.3;
  a = 0.4; b = 3; c = 1; d = 2; f = 4; g = 2;
end;

shocks;
  var e; stderr 0.01;
end;

steady(tolf=1e-12);
stoch_simul(order=1);
