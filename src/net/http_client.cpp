#include "net/http_client.hpp"

#include <curl/curl.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "net/url.hpp"

namespace readback {
namespace {

constexpr Duration connect_timeout = 10s;

std::size_t append_body(char* bytes, std::size_t /*one*/, std::size_t count, void* body) {
  auto& text = *static_cast<std::string*>(body);
  if (text.size() + count > limits::http_body_bytes) return 0;
  text.append(bytes, count);
  return count;
}

int ask_before_sending(void* request, char* /*their_address*/, char* /*our_address*/, int /*their_port*/,
                       int /*our_port*/) {
  try {
    return static_cast<HttpRequest*>(request)->may_send() ? CURL_PREREQFUNC_OK : CURL_PREREQFUNC_ABORT;
  } catch (const std::exception&) {
    return CURL_PREREQFUNC_ABORT;
  }
}

HttpResult result_of(CURL* handle, CURLcode code, std::string body) {
  if (code != CURLE_OK) {
    curl_off_t ready_to_send = 0;
    long bytes_sent = 0;
    curl_easy_getinfo(handle, CURLINFO_PRETRANSFER_TIME_T, &ready_to_send);
    curl_easy_getinfo(handle, CURLINFO_REQUEST_SIZE, &bytes_sent);
    const bool never_connected = code == CURLE_COULDNT_CONNECT || code == CURLE_COULDNT_RESOLVE_HOST ||
                                 code == CURLE_COULDNT_RESOLVE_PROXY || code == CURLE_SSL_CONNECT_ERROR ||
                                 code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_ABORTED_BY_CALLBACK;
    return {.may_have_arrived = !never_connected && (ready_to_send > 0 || bytes_sent > 0),
            .failure = curl_easy_strerror(code)};
  }
  long status = 0;
  curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
  HttpResponse response{.status = static_cast<int>(status), .body = std::move(body)};
  for (curl_header* field = nullptr;
       (field = curl_easy_nextheader(handle, CURLH_HEADER, -1, field)) != nullptr;) {
    response.headers[lowercase(field->name)] = field->value;
  }
  return {.response = std::move(response)};
}

}  // namespace

struct HttpClient::Transfer {
  HttpRequest request;
  std::function<void(HttpResult)> done;
  std::string body;
  std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers{nullptr, curl_slist_free_all};
  std::unique_ptr<CURL, void (*)(CURL*)> handle{curl_easy_init(), curl_easy_cleanup};
};

HttpClient::HttpClient() {
  curl_global_init(CURL_GLOBAL_DEFAULT);
  multi_ = curl_multi_init();
}

HttpClient::~HttpClient() {
  for (const auto& transfer : transfers_) curl_multi_remove_handle(multi_, transfer.first);
  curl_multi_cleanup(multi_);
}

void HttpClient::send(HttpRequest request, Duration timeout, std::function<void(HttpResult)> done) {
  auto transfer =
      std::make_unique<Transfer>(Transfer{.request = std::move(request), .done = std::move(done)});
  const HttpRequest& kept = transfer->request;
  curl_slist* headers = curl_slist_append(nullptr, "Expect:");
  for (const auto& [name, value] : kept.headers) {
    headers = curl_slist_append(headers, std::string(name).append(": ").append(value).c_str());
  }
  transfer->headers.reset(headers);

  CURL* handle = transfer->handle.get();
  curl_easy_setopt(handle, CURLOPT_URL, kept.url.c_str());
  curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(handle, CURLOPT_USERAGENT, "readback");
  curl_easy_setopt(handle, CURLOPT_HTTPHEADER, headers);
  curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(handle, CURLOPT_TIMEOUT_MS, static_cast<long>(timeout.count()));
  curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT_MS, static_cast<long>(connect_timeout.count()));
  curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, append_body);
  curl_easy_setopt(handle, CURLOPT_WRITEDATA, &transfer->body);
  if (kept.may_send) {
    curl_easy_setopt(handle, CURLOPT_PREREQFUNCTION, ask_before_sending);
    curl_easy_setopt(handle, CURLOPT_PREREQDATA, &transfer->request);
  }
  if (is_loopback_url(kept.url)) curl_easy_setopt(handle, CURLOPT_NOPROXY, "*");
  if (kept.method != "GET") {
    curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, kept.method.c_str());
    curl_easy_setopt(handle, CURLOPT_POSTFIELDS, kept.body.c_str());
    curl_easy_setopt(handle, CURLOPT_POSTFIELDSIZE, static_cast<long>(kept.body.size()));
    // When a reused connection drops, libcurl sends the request again, past our guards.
    curl_easy_setopt(handle, CURLOPT_FRESH_CONNECT, 1L);
  }
  curl_multi_add_handle(multi_, handle);
  transfers_.emplace(handle, std::move(transfer));
}

bool HttpClient::advance() {
  int count = 0;
  curl_multi_perform(multi_, &count);
  bool any_ended = false;
  while (const CURLMsg* message = curl_multi_info_read(multi_, &count)) {
    CURL* handle = message->easy_handle;
    const std::unique_ptr<Transfer> transfer = std::move(transfers_.extract(handle).mapped());
    HttpResult result = result_of(handle, message->data.result, std::move(transfer->body));
    curl_multi_remove_handle(multi_, handle);
    transfer->done(std::move(result));
    any_ended = true;
  }
  return any_ended;
}

void HttpClient::wait(Duration most) {
  const auto deadline = std::chrono::steady_clock::now() + most;
  while (!advance() && !woken_.exchange(false)) {
    const auto left = std::chrono::ceil<Duration>(deadline - std::chrono::steady_clock::now());
    if (left <= 0ms) return;
    curl_multi_poll(multi_, nullptr, 0, static_cast<int>(left.count()), nullptr);
  }
}

void HttpClient::flush() {
  int running = 0;
  // Once to connect, and once to send if that was quick.
  for (int pass = 0; pass < 2 && busy(); ++pass) curl_multi_perform(multi_, &running);
}

void HttpClient::wake() {
  woken_ = true;
  curl_multi_wakeup(multi_);
}

}  // namespace readback
