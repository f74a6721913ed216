extern uint defined_elsewhere(void);

kernel void packs_halves(global const ushort *in, global ushort2 *out) {
  uint i = __builtin_amdgcn_workitem_id_x();
  *out = (ushort2)(in[i], in[2 * i + 9]);
}

#ifdef UNDEFINED
kernel void calls_out(global uint *out) { *out = defined_elsewhere(); }
#endif
