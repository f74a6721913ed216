// Copies out the first 256 bytes of the hidden arguments, the dispatch packet, and the dispatch id.
kernel void hidden(global uint *arguments, global uint *packet, global ulong *id) {
  uint lane = __builtin_amdgcn_workitem_id_x();
  arguments[lane] = ((constant uint *)__builtin_amdgcn_implicitarg_ptr())[lane];
  packet[lane % 16] = ((constant uint *)__builtin_amdgcn_dispatch_ptr())[lane % 16];
  extern ulong dispatch_id(void) __asm("llvm.amdgcn.dispatch.id");
  *id = dispatch_id();
}

// Reads through one of the hidden pointers, as the device library does.
kernel void follow_hidden(global uint *out, uint pointer, uint dword) {
  *out = ((global uint *constant *)__builtin_amdgcn_implicitarg_ptr())[pointer][dword];
}

// Counts each work-item in its cell of an 8 x 8 x 8 cube.
kernel void visit(global uint *cube, uint width, uint height, uint depth) {
  uint x = __builtin_amdgcn_workgroup_id_x() * width + __builtin_amdgcn_workitem_id_x();
  uint y = __builtin_amdgcn_workgroup_id_y() * height + __builtin_amdgcn_workitem_id_y();
  uint z = __builtin_amdgcn_workgroup_id_z() * depth + __builtin_amdgcn_workitem_id_z();
  cube[(z * 8 + y) * 8 + x]++;
}

kernel __attribute__((reqd_work_group_size(8, 4, 1))) void fixed_size(void) {}
