#include "ledger/signing.hpp"

#include <fmt/core.h>
#include <openssl/evp.h>
#include <openssl/pem.h>

#include "base/crypto.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"

namespace readback {
namespace {

using Buffer = std::unique_ptr<BIO, int (*)(BIO*)>;
using DigestContext = std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)>;

std::shared_ptr<EVP_PKEY> owned(EVP_PKEY* key) { return {key, EVP_PKEY_free}; }

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}
unsigned char* bytes_to_fill(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

template <typename Writer>
std::string written_pem(Writer write) {
  const Buffer buffer(BIO_new(BIO_s_mem()), BIO_free);
  if (write(buffer.get()) != 1) throw std::runtime_error("cannot write the ledger's key");
  char* text = nullptr;
  const long size = BIO_get_mem_data(buffer.get(), &text);
  return {text, static_cast<std::size_t>(size)};
}

template <typename Reader>
std::shared_ptr<EVP_PKEY> read_pem(const std::string& path, std::string_view kind, Reader read) {
  const std::string pem = read_file(path, limits::mebibyte);
  const Buffer buffer(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
  const auto no_passphrase = [](char* /*buffer*/, int /*size*/, int /*writing*/, void* /*data*/) {
    return -1;
  };
  auto key = owned(read(buffer.get(), nullptr, no_passphrase, nullptr));
  if (!key || EVP_PKEY_get_id(key.get()) != EVP_PKEY_ED25519) {
    throw BadInput(fmt::format("{}: not an Ed25519 {} key in PEM form", path, kind));
  }
  return key;
}

}  // namespace

std::optional<PublicKey> PublicKey::from_hex(const std::string& hex) {
  const std::string raw = readback::from_hex(hex).value_or("");
  auto key = owned(EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, nullptr, bytes_of(raw), raw.size()));
  return key ? std::optional(PublicKey(std::move(key))) : std::nullopt;
}

PublicKey PublicKey::load(const std::string& path) {
  return PublicKey(read_pem(path, "public", PEM_read_bio_PUBKEY));
}

std::string PublicKey::hex() const {
  std::string raw(32, '\0');
  std::size_t size = raw.size();
  EVP_PKEY_get_raw_public_key(key_.get(), bytes_to_fill(raw), &size);
  return to_hex(raw);
}

std::string PublicKey::pem() const {
  return written_pem([&](BIO* buffer) { return PEM_write_bio_PUBKEY(buffer, key_.get()); });
}

bool PublicKey::verifies(std::string_view message, const std::string& signature_hex) const {
  const std::string signature = readback::from_hex(signature_hex).value_or("");
  const DigestContext context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  return EVP_DigestVerifyInit(context.get(), nullptr, nullptr, nullptr, key_.get()) == 1 &&
         EVP_DigestVerify(context.get(), bytes_of(signature), signature.size(), bytes_of(message),
                          message.size()) == 1;
}

SigningKey SigningKey::create(const std::string& path) {
  auto key = owned(EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"));
  write_private_file(path, written_pem([&](BIO* buffer) {
                       return PEM_write_bio_PrivateKey(buffer, key.get(), nullptr, nullptr, 0, nullptr,
                                                       nullptr);
                     }));
  return SigningKey(std::move(key));
}

SigningKey SigningKey::load(const std::string& path) {
  return SigningKey(read_pem(path, "private", PEM_read_bio_PrivateKey));
}

std::string SigningKey::sign(std::string_view message) const {
  std::string signature(64, '\0');
  std::size_t size = signature.size();
  const DigestContext context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  if (EVP_DigestSignInit(context.get(), nullptr, nullptr, nullptr, key_.get()) != 1 ||
      EVP_DigestSign(context.get(), bytes_to_fill(signature), &size, bytes_of(message), message.size()) !=
          1) {
    throw std::runtime_error("cannot sign the ledger's checkpoint");
  }
  return to_hex(signature);
}

}  // namespace readback
