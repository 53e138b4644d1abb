#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <iostream>
#include <thread>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "tools/cli/commands.h"
#include "tools/cli/console.h"
#include "tools/common/environment.h"
#include "tools/session/save_folder.h"
#include "tools/web/key.h"
#include "tools/web/server.h"

namespace vedette::cli {
namespace {

/// The same one each time, so that an open page finds a server that was started again.
constexpr int kUsualPort = 8642;

/// If there is no browser, the address has been printed all the same.
void open_in_browser(std::string page) {
  posix_spawn_file_actions_t quiet{};
  posix_spawn_file_actions_init(&quiet);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_RDWR, 0);
  }
  // A browser must not inherit the listening socket, or it would hold the port after the server.
  constexpr int kFilesOpenSoFar = 32;
  for (int file = STDERR_FILENO + 1; file < kFilesOpenSoFar; ++file) {
    fcntl(file, F_SETFD, FD_CLOEXEC);
  }

#ifdef __APPLE__
  std::string opener = "open";
#else
  std::string opener = "xdg-open";
#endif

  const std::array<char*, 3> arguments{opener.data(), page.data(), nullptr};
  pid_t child = 0;
  if (posix_spawnp(&child, opener.c_str(), &quiet, nullptr, arguments.data(), environ) == 0) {
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  }
  posix_spawn_file_actions_destroy(&quiet);
}

struct Serve {
  std::optional<int> port;
  bool no_open = false;
  std::optional<std::string> saves;

  void declare(Options options) {
    options.number("--port", port, 0, UINT16_MAX,
                   "On this computer; 0 is any that is free (default: 8642, if it is free)");
    options.flag("--no-open", no_open, "Do not open a browser");
    options
        .option("--saves", saves,
                "Where games save themselves (default: ~/.local/share/vedette/games)")
        .called("FOLDER");
  }

  absl::Status run() const {
    session::SaveFolder folder(saves);
    VEDETTE_TRY(folder.prepare());
    // Game 0 is nobody's.
    if (const auto trial = folder.claim(0); trial.ok() && !trial->caveat().empty())
      remark("warning: " + printable(folder.folder().string()) +
             " is on a file system that has no locks, so let only one program use it");
    const std::vector<int> ports = port ? std::vector{*port} : std::vector{kUsualPort, 0};
    const absl::StatusOr<std::string> key = web::key_kept_in(folder.folder());
    VEDETTE_TRY(key.status());
    return web::serve(folder, *key, ports, thread_count(std::nullopt), [&](int chosen) {
      const std::string address = "http://127.0.0.1:" + std::to_string(chosen) + "/?key=" + *key;
      std::cout << "Vedette is at " << address << '\n' << std::flush;
      std::cerr << "Games save themselves in " << printable(folder.folder().string())
                << ". Press Ctrl+C to stop.\n";
      if (no_open) return;
      const absl::StatusOr<std::string> signpost = web::signpost_in(folder.folder(), address);
      signpost.ok() ? open_in_browser(*signpost)
                    : remark("warning: " + message_of(signpost.status()));
    });
  }
};

}  // namespace

void add_serve_command(CommandLine& line) {
  line.add<Serve>({"serve", "Play against the AI in a browser", "serve --port 8080 --no-open"});
}

}  // namespace vedette::cli
