"""The conversation. An input goes in and a Reply comes out; nothing here touches a device."""
