// What Greta and its Unity plug-in say to each other: binary protocol, no frames.
// Only ids, types and method names travel, so the fields have our own names.

struct Slot { 1: bool used, 2: i32 value }

// A slot's place in the list is its parameter's number, so the first is never used.
struct Frame { 1: list<Slot> slots, 2: i32 number }

struct Message {
  1: string type
  2: string id
  3: i64 time
  4: optional list<Frame> frames
  5: optional string text
  6: optional binary data
  7: optional map<string, string> properties
  8: optional i64 first_frame
  9: optional i64 last_frame
}

service SimpleCom {
  bool isStarted()
  void send(1: required Message message)
}
