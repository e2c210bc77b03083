#include "modules.hpp"

#include "attempt.hpp"
#include "engine.hpp"

namespace tablerules::godot {
namespace {

bool succeeds(const Value& error) { return error.integer() == 0; }

// An export keeps res:// in its pack, where the system's loader cannot reach. The editor takes the
// same way, which also leaves the original free to be rebuilt.
Value copied_out(const Value& path) {
  if (call_static("FileAccess", "file_exists", path).integer() == 0) {
    fail({.message = "there is no file " + path.text() +
                     "; an export has it only if its preset's include filter names it"});
    return path;
  }
  const std::string folder = "user://tablerules/" + path.call("md5_text").text();
  const std::string copy = folder + "/" + path.call("get_file").text();
  const auto digest = [](const Value& file) {
    return call_static("FileAccess", "get_sha256", file).text();
  };
  if (digest(copy) == digest(path)) return copy;

  // Another process may be running the old copy, so it is replaced and not written over.
  const std::string draft = copy + Value::singleton("OS").call("get_process_id").text();
  if (!succeeds(call_static("DirAccess", "make_dir_recursive_absolute", folder)) ||
      !succeeds(call_static("DirAccess", "copy_absolute", path, draft)) ||
      !succeeds(call_static("DirAccess", "rename_absolute", draft, copy))) {
    fail({.message = "could not copy " + path.text() + " to " + copy});
  }
  return copy;
}

}  // namespace

void load_module(const std::string& path) {
  if (failed()) return;
  const Value file = path.starts_with("res://") ? copied_out(path) : path;
  get_text(tbr_module_load,
           Value::singleton("ProjectSettings").call("globalize_path", file).text());
}

}  // namespace tablerules::godot
