"""A root that a phone can trust, and a leaf for the laptop's current addresses."""

import os
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address, ip_network
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from host.common.randomness import new_id

ROOT_LIFE = timedelta(days=3650)
LEAF_LIFE = timedelta(days=397)  # Apple refuses more than 825.
RENEW_BEFORE = timedelta(days=30)
# The root may vouch for these alone, so a stolen key cannot pass for a site on the internet.
LOCAL_NAMES = ("local", "localhost", "lan", "home.arpa", "internal", "test")
LOCAL_NETWORKS = ("10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")
PEM = serialization.Encoding.PEM

Pair = tuple[x509.Certificate, ec.EllipticCurvePrivateKey]


class Authority:
    """Each file holds a key and its certificate, so that a crash cannot part them."""

    def __init__(self, folder: Path, hosts: Iterable[str]) -> None:
        folder.mkdir(mode=0o700, exist_ok=True)
        self.leaf_file, root_file = folder / "leaf.pem", folder / "root.pem"
        root = load(root_file)
        if not root or root[0].not_valid_after_utc < datetime.now(UTC) + RENEW_BEFORE:
            root = save(root_file, make_root(hosts))
        self.root, self.key = root

    def root_file(self) -> bytes:
        return self.root.public_bytes(serialization.Encoding.DER)

    def fingerprint(self) -> str:
        return self.root.fingerprint(hashes.SHA256()).hex(" ").upper()

    def may_name(self, host: str) -> bool:
        limits = self.root.extensions.get_extension_for_class(x509.NameConstraints).value
        name = general_name(host)
        return any(within(name, subtree) for subtree in limits.permitted_subtrees or ())

    def renew(self, hosts: Iterable[str], now: datetime | None = None) -> bool:
        """Writes a new leaf if the addresses have changed, or the old one is near its end."""
        now = now or datetime.now(UTC)
        names = [general_name(host) for host in sorted(set(hosts)) if self.may_name(host)]
        if leaf := load(self.leaf_file):
            named = leaf[0].extensions.get_extension_for_class(x509.SubjectAlternativeName).value
            fresh = leaf[0].not_valid_before_utc < now < leaf[0].not_valid_after_utc - RENEW_BEFORE
            if fresh and list(named) == names and leaf[0].issuer == self.root.subject:
                return False
        key = ec.generate_private_key(ec.SECP256R1())
        issuer = x509.AuthorityKeyIdentifier.from_issuer_public_key(self.key.public_key())
        certificate = (
            draft(subject("Temoin laptop"), self.root.subject, key, now, LEAF_LIFE)
            .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
            .add_extension(usage(signs_certificates=False), critical=True)
            .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
            .add_extension(x509.SubjectAlternativeName(names), critical=False)
            .add_extension(issuer, critical=False)
        )
        save(self.leaf_file, (certificate.sign(self.key, hashes.SHA256()), key))
        return True


def make_root(hosts: Iterable[str]) -> Pair:
    key, name = ec.generate_private_key(ec.SECP256R1()), subject(f"Temoin root {new_id(6)}")
    permitted: list[x509.GeneralName] = [x509.DNSName(suffix) for suffix in LOCAL_NAMES]
    permitted += [x509.IPAddress(ip_network(network)) for network in LOCAL_NETWORKS]
    # The laptop's own names, when they are not among those.
    for own in map(general_name, hosts):
        if not any(within(own, subtree) for subtree in permitted):
            is_ip = isinstance(own, x509.IPAddress)
            permitted.append(x509.IPAddress(ip_network(own.value)) if is_ip else own)
    certificate = (
        draft(name, name, key, datetime.now(UTC), ROOT_LIFE)
        .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
        .add_extension(usage(signs_certificates=True), critical=True)
        .add_extension(x509.NameConstraints(permitted, None), critical=True)
    )
    return certificate.sign(key, hashes.SHA256()), key


def draft(
    name: x509.Name,
    issuer: x509.Name,
    key: ec.EllipticCurvePrivateKey,
    now: datetime,
    life: timedelta,
) -> x509.CertificateBuilder:
    since = now - timedelta(days=1)  # A phone's clock may be behind.
    return (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(issuer)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(since)
        .not_valid_after(since + life)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
    )


def subject(common_name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, common_name)])


def usage(signs_certificates: bool) -> x509.KeyUsage:
    return x509.KeyUsage(
        digital_signature=True,
        key_cert_sign=signs_certificates,
        crl_sign=signs_certificates,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )


def general_name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(host))
    except ValueError:
        return x509.DNSName(host)


def within(name: x509.GeneralName, subtree: x509.GeneralName) -> bool:
    if type(name) is not type(subtree):
        return False
    if isinstance(name, x509.DNSName):
        return f".{name.value}".endswith(f".{subtree.value}")
    return name.value in subtree.value


def load(file: Path) -> Pair | None:
    try:
        data = file.read_bytes()
        certificate = x509.load_pem_x509_certificate(data)
        key = serialization.load_pem_private_key(data, password=None)
    except (FileNotFoundError, ValueError):
        return None
    return (certificate, key) if isinstance(key, ec.EllipticCurvePrivateKey) else None


def save(file: Path, pair: Pair) -> Pair:
    certificate, key = pair
    secret = key.private_bytes(PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    new = file.with_suffix(".new")
    # Created for its owner alone, not made so afterwards.
    with open(new, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as stream:
        stream.write(secret + certificate.public_bytes(PEM))
    new.replace(file)
    return pair
