#include "server/push/web_push.hpp"

#include <doctest/doctest.h>

#include "protocol/digest.hpp"
#include "protocol/push_services.hpp"

namespace ludus::server {

TEST_CASE("a push is encrypted as in the example of RFC 8291") {
  const Subscription device{
      .p256dh =
          "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
      .auth = "BTBZMqHH6r4Tts7J_aSIgg"};
  const PushKey sender{
      "yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw",
      "BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8"};
  const std::string salt = *protocol::from_base64url("DGv6ra1nlYgDCS1FRnbzlw==");
  CHECK(protocol::to_base64url(
            *encrypt_push(device, "When I grow up, I want to be a watermelon", sender, salt)) ==
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_"
        "c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_"
        "yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");

  const Subscription off_the_curve{.p256dh = protocol::to_base64url(std::string(65, '\4')),
                                   .auth = device.auth};
  CHECK_FALSE(encrypt_push(off_the_curve, "text", sender, salt).has_value());
}

TEST_CASE("only the browsers' push services and the named ones are allowed") {
  const std::vector<std::string> named{"http://push.example:8080"};
  for (const std::string endpoint :
       {"https://fcm.googleapis.com/fcm/send/a", "https://FCM.googleapis.com:443/a",
        "https://web.push.apple.com/a", "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
        "http://push.example:8080/a"}) {
    CHECK_MESSAGE(protocol::is_push_service(endpoint, named), endpoint);
  }
  for (const std::string endpoint :
       {"", "http://fcm.googleapis.com/a", "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.other.example/", "https://fcm.googleapis.com@other.example/",
        "https://user@fcm.googleapis.com/", "https://otherpush.apple.com/",
        "https://other.example/.push.apple.com", "https://other.example%2f.push.apple.com/",
        "https://other.example\\.push.apple.com/", "https://web.push.apple.com/a\r\nb",
        "http://push.example/a", "https://push.example:8080/a"}) {
    CHECK_FALSE_MESSAGE(protocol::is_push_service(endpoint, named), endpoint);
  }
}

}  // namespace ludus::server
