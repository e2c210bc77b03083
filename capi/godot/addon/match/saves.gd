extends RefCounted
## Replaces a file without ever leaving half of one.

const OWNER_ONLY: int = FileAccess.UNIX_READ_OWNER | FileAccess.UNIX_WRITE_OWNER


static func write(path: String, text: String) -> TableError:
	var draft: String = path + ".new"
	var error: Error = _write_draft(draft, text.to_utf8_buffer())
	if error == OK:
		error = DirAccess.rename_absolute(draft, path)
	if error == OK:
		return null
	if FileAccess.file_exists(draft):
		DirAccess.remove_absolute(draft)
	var message: String = "cannot write %s: %s" % [path, error_string(error)]
	return TableError.create(TableError.BAD_ARGUMENT, message)


static func _write_draft(path: String, bytes: PackedByteArray) -> Error:
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if not file:
		return FileAccess.get_open_error()
	FileAccess.set_unix_permissions(path, OWNER_ONLY)  # some disks have no permissions
	file.store_buffer(bytes)
	file.close()
	# Godot does not report a write that fails on closing, as one to a full disk does.
	return OK if FileAccess.get_file_as_bytes(path) == bytes else ERR_FILE_CANT_WRITE
