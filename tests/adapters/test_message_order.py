import tracemalloc

from adapters.message_order import MessageOrder


def test_a_message_that_overtakes_the_reply_to_a_send_still_buries_it():
    order = MessageOrder()
    order.watch("here")
    order.note_message("here", 8)
    order.note_message("here", 7)
    assert order.is_buried("here", 7)
    assert not order.is_buried("here", 8)


def test_chatter_is_not_forgotten_while_many_messages_come_and_go():
    order = MessageOrder()
    order.watch("here")
    order.note_message("here", 1)
    order.note_message("here", 2)
    for message_id in range(3, 100):
        order.watch("here")
        order.note_message("here", message_id)
        order.note_deletion("here", message_id)
    assert order.is_buried("here", 1)
    assert not order.is_buried("here", 2)


def test_endless_chatter_takes_no_more_memory():
    order = MessageOrder()
    order.watch("here")
    tracemalloc.start()
    for message_id in range(20_000):
        order.note_message("here", message_id)
        order.note_message(f"where the bot never wrote, {message_id}", message_id)
    bytes_kept, _peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert bytes_kept < 50_000
    assert order.is_buried("here", 0)
