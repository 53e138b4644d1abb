#include "tools/web/server.h"

#include <absl/strings/numbers.h>
#include <httplib.h>

#include "gamestate/core/status.h"
#include "libai/service/json_lines.h"
#include "libai/service/requests/service.h"
#include "tools/web/key.h"

namespace vedette::web {
namespace {

using httplib::Request;
using httplib::Response;

constexpr const char* kLoopback = "127.0.0.1";

/// A connection holds one even while it is idle, and each browser keeps several open.
constexpr std::size_t kWorkers = 128;
constexpr const char* kJson = "application/json; charset=utf-8";

/// By a provider, since httplib would otherwise spend longer compressing it than sending it.
void send(Response& response, std::string body, const char* type) {
  const std::size_t size = body.size();
  response.set_content_provider(
      size, type,
      [body = std::move(body)](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
        return offset + length <= body.size() && sink.write(body.data() + offset, length);
      });
}

void refuse(Response& response, int code, const std::string& cause) {
  response.status = code;
  response.set_content(json_line({{"error", cause}}), kJson);
}

bool is_own_host(const std::string& host, int port) {
  constexpr int kPortLeftUnsaid = 80;
  const std::string ending = ":" + std::to_string(port);
  const auto is = [&](const std::string& name) {
    return host == name + ending || (port == kPortLeftUnsaid && host == name);
  };
  return is(kLoopback) || is("localhost");
}

struct Rejection {
  int code;
  const char* cause;
};

/// Before any body is read. Another site's page can reach a loopback port, by its own name or by
/// ours; the first shows in Host, and the second in Origin.
std::optional<Rejection> rejection_of(const Request& request, int port, const std::string& key) {
  const std::string host = request.get_header_value("Host");
  if (request.get_header_value_count("Host") != 1 || !is_own_host(host, port)) {
    return Rejection{403, "this server answers only to 127.0.0.1 and localhost"};
  }
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) {
    return Rejection{403, "this server answers only its own page"};
  }
  if (request.has_header("Range")) return Rejection{416, "this server sends only whole files"};
  if (request.method == "GET" || request.method == "HEAD") return std::nullopt;
  if (request.method != "POST") return Rejection{405, "this server takes only GET and POST"};
  if (!is_same_key(request.get_header_value("Vedette-Key"), key)) {
    return Rejection{
        403,
        "This address lacks the right key. Open the whole address that \"vedette serve\" printed."};
  }
  std::size_t length = 0;
  if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
      !absl::SimpleAtoi(request.get_header_value("Content-Length"), &length)) {
    return Rejection{411, "a request must state its length, and be neither chunked nor compressed"};
  }
  if (!request.get_header_value("Content-Type").starts_with("application/json")) {
    return Rejection{415, "a request must be application/json"};
  }
  if (length > service::kLargestRequest)
    return Rejection{413, "the request is larger than any file can be"};
  return std::nullopt;
}

const char* type_of(std::string_view name) {
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  return name.ends_with(".svg") ? "image/svg+xml" : "text/html; charset=utf-8";
}

void send_page_file(const Request& request, Response& response) {
  const std::string name = request.path == "/" ? "index.html" : request.path.substr(1);
  for (const EmbeddedFile& file : page_files()) {
    if (file.name == name) return send(response, std::string(file.bytes), type_of(name));
  }
  refuse(response, 404, "there is no such page");
}

void configure(httplib::Server& server) {
  server.set_default_headers({
      {"Content-Security-Policy",
       "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; "
       "frame-ancestors 'none'"},
      {"X-Content-Type-Options", "nosniff"},
      {"Referrer-Policy", "strict-origin"},
      {"Cache-Control", "no-store"},
  });
  // Otherwise the unread body of a refused request would be taken for the next request.
  server.set_keep_alive_max_count(1);
  server.set_payload_max_length(service::kLargestRequest);
  server.set_tcp_nodelay(true);
  server.new_task_queue = [] { return new httplib::ThreadPool(kWorkers); };
  // httplib's own choice would let two servers share a port, and each get half of the requests.
  server.set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
}

/// Negative if none is free.
int bind_first(httplib::Server& server, absl::Span<const int> ports) {
  for (const int port : ports) {
    if (port == 0) return server.bind_to_any_port(kLoopback);
    if (server.bind_to_port(kLoopback, port)) return port;
  }
  return -1;
}

}  // namespace

absl::Status serve(page::Storage& storage, const std::string& key, absl::Span<const int> ports,
                   int threads, const std::function<void(int port)>& ready) {
  service::Service service({.storage = storage, .threads = threads, .opens_files = false});
  httplib::Server server;
  configure(server);
  const int port = bind_first(server, ports);
  if (port < 0) {
    return absl::UnavailableError(
        absl::StrFormat("port %d is in use or not allowed; choose another with --port", ports[0]));
  }
  server.set_pre_routing_handler([port, &key](const Request& request, Response& response) {
    using Verdict = httplib::Server::HandlerResponse;
    const std::optional<Rejection> rejection = rejection_of(request, port, key);
    if (rejection) refuse(response, rejection->code, rejection->cause);
    return rejection ? Verdict::Handled : Verdict::Unhandled;
  });
  server.Get("/[a-z.-]{0,40}", send_page_file);
  server.Post("/api/([a-z]{1,20})", [&service](const Request& request, Response& response) {
    service::Reply reply = service.reply(request.matches[1].str(), request.body);
    response.status = reply.code;
    send(response, std::move(reply.body), kJson);
  });
  ready(port);
  server.listen_after_bind();
  return absl::UnavailableError("the server can no longer listen");
}

}  // namespace vedette::web
