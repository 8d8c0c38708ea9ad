"""Bee Alert and ZomBee by voice. The command line is the public interface; modules are private."""
