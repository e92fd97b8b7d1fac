// A growth model with hours. The weight on leisure is set so that a third of the day is worked.
var y $y$ (long_name='output; 100% of it'), c, k, h, z, gap, dy;
varexo e_z, e_news, unused;
predetermined_variables k;
parameters alpha beta delta psi rho lambda;

yearly_rate = 0.04;    % a MATLAB number that feeds a parameter
alpha = 1/3;
beta = (1 + yearly_rate)^(-1/4);
delta = 2.5d-2;
rho = 0.9;
lambda = 0.5;
title_text = 'growth; with news';
close all

MODEL;
  # marginal_product = alpha*y(+1)/k(+1);
  [name='Euler (consumption)']
  1/c = beta*(marginal_product + 1 - delta)/c(+1);
  psi*c/(1 - h) = (1 - alpha)*y/h;
  y = EXP(z)*k^alpha*h^(1 - alpha);
  k(+1) = y - c + (1 - delta)*k;
  z = rho*z(-1) + e_z + lambda*e_news(-3);
  gap = log(y/STEADY_STATE(y));
  dy = log(y) - log(y(-1));
END;

steady_state_model;
  h = 1/3;
  ratio = (alpha/(1/beta - 1 + delta))^(1/(1 - alpha));
  k = ratio*h;
  y = ratio^alpha*h;
  c = y - delta*k;
  psi = (1 - alpha)*y/h*(1 - h)/c;
end;

shocks;
  var e_z; stderr 0.007;
  var e_news = 0.002^2;
  corr e_z, e_news = 0.3;
end;

steady;
set_param_value('rho', 0.95);
stoch_simul(order=2, irf=40) y c;

rho = 0.5;
stoch_simul;
