# Run by vedette_embed at build time.
set(entries "")
foreach(path IN LISTS FILES)
  if(WITH_ENDINGS)
    get_filename_component(name ${path} NAME)
  else()
    get_filename_component(name ${path} NAME_WE)
  endif()
  file(SIZE ${path} size)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "      {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${SOURCE} "#include \"${HEADER}\"

absl::Span<const vedette::EmbeddedFile> vedette::${FUNCTION}() {
  static constexpr EmbeddedFile kFiles[] = {
${entries}  };
  return kFiles;
}
")
