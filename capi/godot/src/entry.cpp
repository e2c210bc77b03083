// What Godot calls when it loads the library, and before it unloads it.
#include "help.hpp"

namespace tablerules::godot {
namespace {

// Never destroyed, since its values must not be freed once Godot has gone.
std::vector<Class>& registered = *new std::vector<Class>;

void initialize(void* /*userdata*/, GDExtensionInitializationLevel level) {
  if (level == GDEXTENSION_INITIALIZATION_SCENE) {
    registered = all_classes();
    register_classes(registered);
  } else if (level == GDEXTENSION_INITIALIZATION_EDITOR) {
    install_help(registered);
  }
}

void deinitialize(void* /*userdata*/, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  unregister_classes(registered);
  registered.clear();
}

}  // namespace

extern "C"
#ifdef _WIN32
    __declspec(dllexport)
#else
    __attribute__((visibility("default")))
#endif
        GDExtensionBool tablerules_godot_init(GDExtensionInterfaceGetProcAddress find,
                                              GDExtensionClassLibraryPtr library,
                                              GDExtensionInitialization* initialization) {
  engine = {find, library};
  *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, initialize, deinitialize};
  return 1;
}

}  // namespace tablerules::godot
