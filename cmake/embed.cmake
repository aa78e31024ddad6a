# Run by readback_embed at build time.
file(GLOB_RECURSE files ${directory}/${pattern})
set(entries "")
foreach(path IN LISTS files)
  file(RELATIVE_PATH name ${directory} ${path})
  file(SIZE ${path} size)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "    {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${output} "#include \"base/embedded.hpp\"
namespace readback {
std::span<const EmbeddedFile> ${function}() {
  static constexpr EmbeddedFile files[] = {
${entries}  };
  return files;
}
}
")
