# Arguments and results that a release gave another name, and nothing else. Two schemas cannot show that, so
# 'tora migrate' rewires a renamed port only if it is listed here or the user says so.
version: 1

# By operation: the old name, and the new one. Each also holds in the other direction.
operations:
  can_cast: {from: from_}                                # By 2.4: 'from' is a keyword of Python
  _scaled_dot_product_flash_attention: {ouput: output}   # By 2.4: a typing error
  _cdist_backward: {grad: grad_output}                   # In 2.14
  _cdist_backward.out: {grad: grad_output}
  _pdist_backward: {grad: grad_output}
  _pdist_backward.out: {grad: grad_output}
